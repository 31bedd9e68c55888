package hunch.service;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads a unit's classes into an {@link Api}. */
final class ApiReader {
  private static final Set<String> IMPLIED_SUPERTYPES =
      Set.of(
          "java.lang.Object",
          "java.lang.Record",
          "java.lang.Enum",
          "java.lang.constant.Constable",
          "java.io.Serializable");

  private final Syntax syntax;
  private final MemberReader members;

  ApiReader(Syntax syntax) {
    this.syntax = syntax;
    this.members = new MemberReader(syntax);
  }

  Api read() {
    String stem = Syntax.source(syntax.target()).stem();
    List<Api.ClassInfo> classes =
        ElementFilter.typesIn(syntax.declared()).stream()
            .filter(ApiReader::hasCanonicalName)
            .sorted(
                Comparator.comparing((TypeElement type) -> !inTarget(type))
                    .thenComparing(type -> inTarget(type) ? distanceFromMain(type, stem) : 0))
            .map(this::describe)
            .toList();
    return new Api(
        Objects.toString(syntax.target().getPackageName(), ""),
        classes,
        exceptions(),
        StaticState.existsIn(syntax),
        TextIdentity.in(syntax),
        members.functions.all());
  }

  private int distanceFromMain(TypeElement type, String stem) {
    if (type.getNestingKind().isNested()) {
      return 3;
    }
    return Syntax.name(type).equals(stem) ? 0 : mainOf(type).isPresent() ? 1 : 2;
  }

  private static boolean hasCanonicalName(TypeElement type) {
    return type.getNestingKind() == NestingKind.TOP_LEVEL
        || type.getNestingKind() == NestingKind.MEMBER && hasCanonicalName(Syntax.owner(type));
  }

  private boolean inTarget(TypeElement type) {
    return syntax.declaration(type).getCompilationUnit() == syntax.target();
  }

  private Api.ClassInfo describe(TypeElement type) {
    List<? extends Element> own = type.getEnclosedElements();
    List<Element> all = ownAndInherited(type);
    boolean constructible =
        type.getKind() != ElementKind.ENUM && !Syntax.is(type, Modifier.ABSTRACT);
    return new Api.ClassInfo(
        type.getQualifiedName().toString(),
        syntax.elements.getBinaryName(type).toString(),
        kind(type),
        inTarget(type),
        members.isHidden(type),
        type.getNestingKind().isNested() && !Syntax.is(type, Modifier.STATIC),
        type.getTypeParameters().stream().map(Syntax::name).toList(),
        supertypes(type).stream()
            .map(parent -> parent.getQualifiedName().toString())
            .filter(name -> !IMPLIED_SUPERTYPES.contains(name))
            .toList(),
        members.doc(type),
        own.stream()
            .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
            .map(Syntax::name)
            .toList(),
        describe(type, own, member -> constructible && member.getKind() == ElementKind.CONSTRUCTOR),
        describe(type, all, this::isMethodToAskAbout),
        describe(type, all, ApiReader::isFieldToAskAbout),
        mainOf(type).map(main -> members.program(type, main)).orElse(null));
  }

  private List<Api.Member> describe(
      TypeElement owner, List<? extends Element> candidates, Predicate<Element> wanted) {
    return candidates.stream()
        .filter(wanted)
        .map(member -> members.describe(owner, member))
        .toList();
  }

  private boolean isMethodToAskAbout(Element member) {
    String name = Syntax.name(member);
    return member.getKind() == ElementKind.METHOD
        && !name.equals("main")
        && !(name.equals("hashCode") && syntax.declaration(member) == null);
  }

  /** A record's fields are already there as its accessors. */
  private static boolean isFieldToAskAbout(Element member) {
    return member.getKind() == ElementKind.FIELD
        && (Syntax.owner(member).getKind() != ElementKind.RECORD
            || Syntax.is(member, Modifier.STATIC));
  }

  private static String kind(TypeElement type) {
    return switch (type.getKind()) {
      case ENUM -> "enum";
      case RECORD -> "record";
      case INTERFACE, ANNOTATION_TYPE -> "interface";
      default -> Syntax.is(type, Modifier.ABSTRACT) ? "abstract" : "class";
    };
  }

  /** Superclasses nearest first, then interfaces: the order in which members win. */
  private List<TypeElement> supertypes(TypeElement type) {
    List<TypeElement> found = new ArrayList<>(List.of(type));
    for (int i = 0; i < found.size(); i++) {
      for (TypeMirror parent : syntax.types.directSupertypes(found.get(i).asType())) {
        if (syntax.types.asElement(parent) instanceof TypeElement element
            && !found.contains(element)) {
          found.add(element);
        }
      }
    }
    return found.stream()
        .skip(1)
        .sorted(Comparator.comparing(parent -> parent.getKind().isInterface()))
        .toList();
  }

  private List<Element> ownAndInherited(TypeElement type) {
    Map<String, Element> bySignature = new LinkedHashMap<>();
    for (TypeElement holder : Stream.concat(Stream.of(type), supertypes(type).stream()).toList()) {
      if (syntax.declaration(holder) != null) {
        for (Element member : holder.getEnclosedElements()) {
          boolean listed =
              member.getKind() == ElementKind.METHOD || member.getKind() == ElementKind.FIELD;
          if (listed && (holder == type || isInherited(member))) {
            bySignature.putIfAbsent(signature(type, member), member);
          }
        }
      }
    }
    return List.copyOf(bySignature.values());
  }

  private static boolean isInherited(Element member) {
    return !Syntax.is(member, Modifier.PRIVATE)
        && !(member.getKind() == ElementKind.METHOD
            && Syntax.is(member, Modifier.STATIC)
            && Syntax.owner(member).getKind().isInterface());
  }

  private String signature(TypeElement type, Element member) {
    return syntax.types.asMemberOf((DeclaredType) type.asType(), member)
            instanceof ExecutableType method
        ? Syntax.name(member)
            + method.getParameterTypes().stream()
                .map(p -> syntax.types.erasure(p).toString().replace("...", "[]"))
                .toList()
        : Syntax.name(member);
  }

  /** As the launcher does, prefers the {@code main} that takes arguments. */
  private Optional<ExecutableElement> mainOf(TypeElement type) {
    return ElementFilter.methodsIn(ownAndInherited(type)).stream()
        .filter(method -> Syntax.name(method).equals("main") && isLaunchable(method))
        .max(Comparator.comparing(method -> method.getParameters().size()));
  }

  private static boolean isLaunchable(ExecutableElement method) {
    List<? extends VariableElement> parameters = method.getParameters();
    return !Syntax.is(method, Modifier.PRIVATE)
        && method.getReturnType().getKind() == TypeKind.VOID
        && (parameters.isEmpty()
            || parameters.size() == 1
                && parameters.getFirst().asType() instanceof ArrayType array
                && Syntax.className(array.getComponentType()).equals("java.lang.String"));
  }

  private List<String> exceptions() {
    Set<String> names = new LinkedHashSet<>();
    syntax.forEachPath(
        path -> {
          List<? extends Tree> mentions =
              switch (path.getLeaf()) {
                case ClassTree declaration -> List.of(declaration);
                case ThrowTree statement -> List.of(statement.getExpression());
                case MethodTree method -> method.getThrows();
                case ImportTree line -> List.of(line.getQualifiedIdentifier());
                default -> List.of();
              };
          for (Tree mention : mentions) {
            TypeMirror type = syntax.type(mention);
            if (syntax.isA(type, "java.lang.Throwable")
                && hasCanonicalName((TypeElement) syntax.types.asElement(type))) {
              names.add(Syntax.className(type));
            }
          }
        });
    return List.copyOf(names);
  }
}
