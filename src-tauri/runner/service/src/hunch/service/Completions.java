package hunch.service;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Scope;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/** What can be written at one place: the members after a dot, or else the names in scope. */
final class Completions {
  record Completion(
      String name, String kind, String parameters, String gives, boolean isUniversal) {}

  private static final String MARK = "hunch$here";

  private final Draft draft;
  private final Scope scope;
  private final Map<String, Completion> found = new LinkedHashMap<>();

  private Completions(Draft draft, TreePath place) {
    this.draft = draft;
    this.scope = draft.trees.getScope(place);
  }

  /** Makes the name at the offset a call, which parses whatever follows it. */
  static String marked(String text, int offset) {
    int start = offset;
    int end = offset;
    while (start > 0 && Character.isJavaIdentifierPart(text.charAt(start - 1))) {
      start--;
    }
    while (end < text.length() && Character.isJavaIdentifierPart(text.charAt(end))) {
      end++;
    }
    boolean isWhole = text.startsWith("(", end) || text.startsWith("::", start - 2);
    return text.substring(0, start) + MARK + (isWhole ? "" : "()") + text.substring(end);
  }

  /** The draft's text is {@link #marked}. */
  static List<Completion> in(Draft draft, List<Source> sources) {
    return draft.words().stream()
        .filter(word -> word.text().equals(MARK))
        .findFirst()
        .map(word -> new Completions(draft, word.path()).at(word.path(), sources))
        .orElse(List.of());
  }

  private List<Completion> at(TreePath place, List<Source> sources) {
    switch (place.getLeaf()) {
      case MemberSelectTree member -> after(place, member.getExpression(), false);
      case MemberReferenceTree member -> after(place, member.getQualifierExpression(), true);
      default -> inScope(sources);
    }
    return found.values().stream()
        .sorted(Comparator.comparing(Completion::name).thenComparing(Completion::parameters))
        .toList();
  }

  private void after(TreePath place, ExpressionTree before, boolean isReference) {
    TreePath path = new TreePath(place, before);
    boolean isClass = draft.meaningOf(path) instanceof TypeElement;
    addMembers(
        draft.trees.getTypeMirror(path),
        member ->
            isReference
                ? member.getKind() == ElementKind.METHOD
                : isClass == (isStatic(member) || member instanceof TypeElement));
  }

  private void inScope(List<Source> sources) {
    for (Scope at = scope; at != null && at.getEnclosingClass() != null; ) {
      for (Element local : at.getLocalElements()) {
        if (local instanceof VariableElement && !local.getKind().isField()) {
          add(local, local.asType());
        }
      }
      at = at.getEnclosingScope();
    }
    boolean hasObject = scope.getEnclosingMethod() == null || !isStatic(scope.getEnclosingMethod());
    for (Element at = scope.getEnclosingClass(); at != null; at = at.getEnclosingElement()) {
      if (at instanceof TypeElement) {
        boolean reachesAll = hasObject;
        addMembers(at.asType(), it -> reachesAll || isStatic(it) || it instanceof TypeElement);
      }
      hasObject &= !isStatic(at);
    }
    for (Source source : sources) {
      source
          .types()
          .forEach(it -> found.putIfAbsent(it, new Completion(it, "class", "", "", false)));
    }
  }

  private void addMembers(TypeMirror type, Predicate<Element> fits) {
    switch (type) {
      case null -> {}
      // One class of javac's implements several of these interfaces, so the kind decides.
      case TypeVariable variable when type.getKind() == TypeKind.TYPEVAR ->
          addMembers(variable.getUpperBound(), fits);
      case IntersectionType all when type.getKind() == TypeKind.INTERSECTION ->
          all.getBounds().forEach(bound -> addMembers(bound, fits));
      case ArrayType array when type.getKind() == TypeKind.ARRAY -> {
        found.put("length", new Completion("length", "field", "", "int", false));
        found.put("clone()", new Completion("clone", "method", "()", plain(array), false));
      }
      case DeclaredType declared when type.getKind() == TypeKind.DECLARED -> {
        List<? extends Element> members =
            draft.task.getElements().getAllMembers((TypeElement) declared.asElement());
        // The class's own come last, and hide what they override.
        for (Element member : members.reversed()) {
          if (isNamed(member)
              && fits.test(member)
              && draft.trees.isAccessible(scope, member, declared)) {
            add(member, draft.task.getTypes().asMemberOf(declared, member));
          }
        }
      }
      default -> {}
    }
  }

  private void add(Element element, TypeMirror type) {
    String name = element.getSimpleName().toString();
    if (element instanceof ExecutableElement method && type instanceof ExecutableType signature) {
      boolean isUniversal = method.getEnclosingElement().toString().equals("java.lang.Object");
      String gives = plain(signature.getReturnType());
      // A protected method of Object is never what a beginner is looking for.
      if (!isUniversal || method.getModifiers().contains(Modifier.PUBLIC)) {
        found.putIfAbsent(
            name + "(" + signature.getParameterTypes() + ")",
            new Completion(name, "method", parameters(method, signature), gives, isUniversal));
      }
    } else if (element instanceof TypeElement) {
      found.putIfAbsent(name, new Completion(name, "class", "", "", false));
    } else {
      String kind = element.getKind().isField() ? "field" : "variable";
      found.putIfAbsent(name, new Completion(name, kind, "", plain(type), false));
    }
  }

  private static String parameters(ExecutableElement method, ExecutableType signature) {
    List<String> parts = new ArrayList<>();
    for (TypeMirror type : signature.getParameterTypes()) {
      String name = method.getParameters().get(parts.size()).getSimpleName().toString();
      // A class file may not have kept the name.
      parts.add(name.matches("arg\\d+") ? plain(type) : plain(type) + " " + name);
    }
    return "(" + String.join(", ", parts) + ")";
  }

  /** Without packages. */
  private static String plain(TypeMirror type) {
    return type.toString()
        .replaceAll("capture#\\d+ of ", "")
        .replaceAll("\\b(?:\\p{Ll}\\w*\\.(?!\\.))+", "")
        .replace(",", ", ");
  }

  private static boolean isNamed(Element member) {
    return !(member instanceof ExecutableElement) || member.getKind() == ElementKind.METHOD;
  }

  private static boolean isStatic(Element element) {
    return element.getModifiers().contains(Modifier.STATIC);
  }
}
