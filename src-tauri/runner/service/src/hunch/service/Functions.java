package hunch.service;

import com.google.gson.JsonObject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;

/** The types of parameters that a lambda can be passed to, and the shape of that lambda. */
final class Functions {
  private final Syntax syntax;
  private final TypeJson types;
  private final Map<JsonObject, Api.Function> found = new LinkedHashMap<>();

  Functions(Syntax syntax, TypeJson types) {
    this.syntax = syntax;
    this.types = types;
  }

  List<Api.Function> all() {
    return List.copyOf(found.values());
  }

  void note(TypeMirror parameter) {
    if (!(parameter instanceof DeclaredType declared
        && declared.asElement() instanceof TypeElement element
        && syntax.elements.isFunctionalInterface(element)
        && isMeantForLambdas(element))) {
      return;
    }
    TypeMirror[] arguments =
        declared.getTypeArguments().stream().map(this::withoutWildcard).toArray(TypeMirror[]::new);
    DeclaredType exact =
        arguments.length == 0 ? declared : syntax.types.getDeclaredType(element, arguments);
    for (ExecutableElement method :
        ElementFilter.methodsIn(syntax.elements.getAllMembers(element))) {
      if (Syntax.is(method, Modifier.ABSTRACT)
          && !isOfEveryObject(method)
          && method.getTypeParameters().isEmpty()) {
        ExecutableType shape = (ExecutableType) syntax.types.asMemberOf(exact, method);
        JsonObject type = types.of(parameter);
        List<JsonObject> params = shape.getParameterTypes().stream().map(types::of).toList();
        found.putIfAbsent(type, new Api.Function(type, params, types.of(shape.getReturnType())));
      }
    }
  }

  /** {@code Comparable} and {@code Iterable} have one method too, but stand for values. */
  private static boolean isMeantForLambdas(TypeElement type) {
    return !type.getQualifiedName().toString().startsWith("java.")
        || type.getAnnotation(FunctionalInterface.class) != null;
  }

  private TypeMirror withoutWildcard(TypeMirror argument) {
    return argument instanceof WildcardType wildcard ? types.bound(wildcard) : argument;
  }

  private boolean isOfEveryObject(ExecutableElement method) {
    TypeElement object = syntax.elements.getTypeElement("java.lang.Object");
    return ElementFilter.methodsIn(object.getEnclosedElements()).stream()
        .anyMatch(
            own ->
                Syntax.is(own, Modifier.PUBLIC)
                    && own.getSimpleName().equals(method.getSimpleName())
                    && syntax.types.isSubsignature(
                        (ExecutableType) method.asType(), (ExecutableType) own.asType()));
  }
}
