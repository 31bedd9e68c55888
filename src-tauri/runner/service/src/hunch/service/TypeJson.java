package hunch.service;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/** Describes javac's types in the protocol's terms. */
final class TypeJson {
  private final Syntax syntax;

  /** Cuts the cycle in {@code T extends Comparable<T>}. */
  private final Set<Element> openVariables = new HashSet<>();

  TypeJson(Syntax syntax) {
    this.syntax = syntax;
  }

  JsonObject of(TypeMirror type) {
    return switch (type.getKind()) {
      case ARRAY -> with(kind("array"), "of", ((ArrayType) type).getComponentType());
      case DECLARED -> declared((DeclaredType) type);
      case TYPEVAR -> variable((TypeVariable) type);
      case INTERSECTION -> of(((IntersectionType) type).getBounds().getFirst());
      case WILDCARD -> of(bound((WildcardType) type));
      default -> kind(type.getKind().name().toLowerCase(Locale.ROOT));
    };
  }

  private JsonObject declared(DeclaredType type) {
    String name = Syntax.className(type);
    if (name.equals("java.lang.String")) {
      return kind("string");
    }
    if (name.matches("java\\.lang\\.(Boolean|Character|Byte|Short|Integer|Long|Float|Double)")) {
      return with(kind("boxed"), "of", syntax.types.unboxedType(type));
    }
    if (type.asElement().getKind() == ElementKind.ENUM) {
      return named("enum", "name", name);
    }
    if (name.startsWith("java.util.") || name.equals("java.lang.Iterable")) {
      DeclaredType iterable = syntax.supertype(type, "java.lang.Iterable");
      if (iterable != null) {
        return with(named("collection", "class", name), "of", arguments(iterable).getFirst());
      }
      DeclaredType map = syntax.supertype(type, "java.util.Map");
      if (map != null) {
        JsonObject keyed = with(named("map", "class", name), "key", arguments(map).getFirst());
        return with(keyed, "value", arguments(map).getLast());
      }
    }
    JsonArray args = new JsonArray();
    arguments(type).forEach(argument -> args.add(of(argument)));
    JsonObject json = named("class", "name", name);
    json.add("args", args);
    return json;
  }

  private JsonObject variable(TypeVariable type) {
    JsonObject json = named("variable", "name", Syntax.name(type.asElement()));
    boolean bounded = !Syntax.className(type.getUpperBound()).equals("java.lang.Object");
    if (bounded && openVariables.add(type.asElement())) {
      with(json, "bound", type.getUpperBound());
      openVariables.remove(type.asElement());
    }
    return json;
  }

  private List<? extends TypeMirror> arguments(DeclaredType type) {
    return type.getTypeArguments().isEmpty()
        ? Collections.nCopies(((TypeElement) type.asElement()).getTypeParameters().size(), object())
        : type.getTypeArguments();
  }

  TypeMirror bound(WildcardType type) {
    TypeMirror bound =
        type.getExtendsBound() != null ? type.getExtendsBound() : type.getSuperBound();
    return bound != null ? bound : object();
  }

  private TypeMirror object() {
    return syntax.elements.getTypeElement("java.lang.Object").asType();
  }

  private JsonObject with(JsonObject json, String field, TypeMirror type) {
    json.add(field, of(type));
    return json;
  }

  private static JsonObject named(String kind, String field, String name) {
    JsonObject json = kind(kind);
    json.addProperty(field, name);
    return json;
  }

  private static JsonObject kind(String kind) {
    JsonObject json = new JsonObject();
    json.addProperty("kind", kind);
    return json;
  }
}
