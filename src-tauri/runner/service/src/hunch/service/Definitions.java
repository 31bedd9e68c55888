package hunch.service;

import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.util.TreePath;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds where the name at an offset is declared. */
final class Definitions {
  record InSource(String kind, String file, int line, int column) {}

  record InLibrary(String kind, String name, String owner) {}

  private Definitions() {}

  /** Null if there is no name there, or javac does not know it. */
  static Object at(Draft draft, int offset) {
    return draft.words().stream()
        .filter(word -> word.start() <= offset && offset <= word.end() && word.meaning() != null)
        .filter(word -> word.meaning().getKind() != ElementKind.PACKAGE)
        .findFirst()
        .map(word -> find(draft, word.text(), meant(draft, word)))
        .orElse(null);
  }

  /** After {@code new}, a class's name stands for the constructor that is called. */
  private static Element meant(Draft draft, Draft.Word word) {
    TreePath named = word.path();
    if (named.getParentPath().getLeaf() instanceof ParameterizedTypeTree generic
        && generic.getType() == named.getLeaf()) {
      named = named.getParentPath();
    }
    if (named.getParentPath().getLeaf() instanceof NewClassTree made
        && made.getIdentifier() == named.getLeaf()
        && made.getClassBody() == null
        && draft.meaningOf(named.getParentPath()) instanceof Element constructor) {
      return constructor;
    }
    return word.meaning();
  }

  private static Object find(Draft draft, String name, Element element) {
    Element outermost = element;
    // What is not written out, such as a default constructor, leads to its class.
    for (Element at = written(draft, element); isInAClass(at); at = at.getEnclosingElement()) {
      outermost = at;
      TreePath path = draft.trees.getPath(at);
      if (path == null) {
        continue;
      }
      Source source = Syntax.source(path.getCompilationUnit());
      int start = draft.startOfName(path, source.text());
      if (start >= 0) {
        int line = (int) path.getCompilationUnit().getLineMap().getLineNumber(start);
        return new InSource(
            "source", source.path(), line, start - source.text().lastIndexOf('\n', start));
      }
    }
    // An array's own members belong to a class that javac makes up.
    return outermost instanceof TypeElement owner && !owner.toString().equals("Array")
        ? new InLibrary("library", name, owner.toString())
        : null;
  }

  /** A record's accessor is written as its component. */
  private static Element written(Draft draft, Element element) {
    Element owner = element.getEnclosingElement();
    if (owner == null
        || owner.getKind() != ElementKind.RECORD
        || draft.trees.getTree(element) != null) {
      return element;
    }
    return ElementFilter.fieldsIn(owner.getEnclosedElements()).stream()
        .filter(field -> field.getSimpleName().equals(element.getSimpleName()))
        .<Element>map(field -> field)
        .findFirst()
        .orElse(element);
  }

  private static boolean isInAClass(Element element) {
    return element != null && element.getKind() != ElementKind.PACKAGE;
  }
}
