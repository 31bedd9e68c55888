package hunch.service;

import com.sun.source.doctree.DocCommentTree;
import com.sun.source.doctree.ReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.DocTreePath;
import com.sun.source.util.DocTreePathScanner;
import com.sun.source.util.TreePath;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.element.VariableElement;

/** Gives a class a new name wherever one file declares or uses it. */
final class Renamer {
  /** The top-level class {@code from} of {@code file} is to be called {@code to}. */
  record Renaming(String file, String from, String to) {}

  record Renamed(String text, Integer clash, boolean mayHaveMissed) {}

  private final Draft draft;
  private final Renaming renaming;
  private final TreeSet<Integer> starts = new TreeSet<>();

  private Renamer(Draft draft, Renaming renaming) {
    this.draft = draft;
    this.renaming = renaming;
  }

  static Renamed rename(Draft draft, Renaming renaming) {
    return new Renamer(draft, renaming).run();
  }

  private Renamed run() {
    boolean mayHaveMissed = !draft.parses && draft.text.contains(renaming.from());
    boolean isQualifier = false;
    Integer otherType = null;
    Integer variable = null;
    for (Draft.Word word : draft.words()) {
      Element meaning = word.meaning();
      if (word.text().equals(renaming.from())) {
        mayHaveMissed |= meaning == null;
        if (isTheClass(meaning)) {
          starts.add(word.start());
          isQualifier |= word.path().getParentPath().getLeaf() instanceof MemberSelectTree;
        }
      } else if (word.text().equals(renaming.to())) {
        if (meaning instanceof TypeElement || meaning instanceof TypeParameterElement) {
          otherType = otherType == null ? draft.lineOf(word.start()) : otherType;
        } else if (meaning instanceof VariableElement && variable == null) {
          variable = draft.lineOf(word.start());
        }
      }
    }
    Syntax.forEachPath(new TreePath(draft.file), this::findInJavadoc);

    StringBuilder text = new StringBuilder(draft.text);
    for (int start : starts.reversed()) {
      text.replace(start, start + renaming.from().length(), renaming.to());
    }
    // Before a dot, a variable is chosen over a class of the same name.
    Integer clash = otherType == null && isQualifier ? variable : otherType;
    return new Renamed(text.toString(), clash, mayHaveMissed);
  }

  private void findInJavadoc(TreePath path) {
    DocCommentTree comment = draft.trees.getDocCommentTree(path);
    if (comment == null) {
      return;
    }
    Pattern opening =
        Pattern.compile("((?:\\p{Ll}\\w*\\.)*)" + Pattern.quote(renaming.from()) + "\\b");
    new DocTreePathScanner<Void, Void>() {
      @Override
      public Void visitReference(ReferenceTree reference, Void unused) {
        Matcher named = opening.matcher(reference.getSignature());
        Element at = named.lookingAt() ? draft.trees.getElement(getCurrentPath()) : null;
        while (at != null && !isTheClass(at)) {
          at = at.getEnclosingElement();
        }
        long start =
            draft.trees.getSourcePositions().getStartPosition(draft.file, comment, reference);
        if (at != null && draft.text.startsWith(named.group(), (int) start)) {
          starts.add((int) start + named.end(1));
        }
        return null;
      }
    }.scan(new DocTreePath(path, comment), null);
  }

  private boolean isTheClass(Element element) {
    if (element != null && element.getKind() == ElementKind.CONSTRUCTOR) {
      return isTheClass(element.getEnclosingElement());
    }
    return element instanceof TypeElement type
        && type.getNestingKind() == NestingKind.TOP_LEVEL
        && type.getSimpleName().contentEquals(renaming.from())
        && draft.trees.getPath(type) instanceof TreePath declared
        && declared.getCompilationUnit().getSourceFile().getName().equals(renaming.file());
  }
}
