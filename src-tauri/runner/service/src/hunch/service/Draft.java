package hunch.service;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;

/** A file as it is being typed, with as much of its meaning as javac could make out. */
final class Draft {
  /** A name in the text. {@code meaning} is null where javac does not know it. */
  record Word(String text, int start, TreePath path, Element meaning) {
    int end() {
      return start + text.length();
    }
  }

  private static final Pattern COMMENT_OR_WORD =
      Pattern.compile("//.*|/\\*[\\s\\S]*?\\*/|\\p{javaJavaIdentifierPart}+");

  final JavacTask task;
  final DocTrees trees;
  final CompilationUnitTree file;
  final String text;
  final boolean parses;

  Draft(JavacTask task, CompilationUnitTree file, boolean parses) {
    this.task = task;
    this.trees = DocTrees.instance(task);
    this.file = file;
    this.text = Syntax.source(file).text();
    this.parses = parses;
  }

  /** Every name that is written out, where it is declared or used. */
  List<Word> words() {
    List<Word> words = new ArrayList<>();
    Syntax.forEachPath(
        new TreePath(file),
        path -> {
          String name = nameOf(path);
          int start = name.isEmpty() ? -1 : startOfName(path, text);
          if (start >= 0) {
            words.add(new Word(name, start, path, meaningOf(path)));
          }
        });
    return words;
  }

  Element meaningOf(TreePath path) {
    Element element = trees.getElement(path);
    return element == null || element.asType().getKind() == TypeKind.ERROR ? null : element;
  }

  int lineOf(int offset) {
    return (int) file.getLineMap().getLineNumber(offset);
  }

  /** Negative for a tree that javac made up, such as the type of a {@code var}. */
  int startOfName(TreePath path, String source) {
    String name = nameOf(path);
    int end = end(path, path.getLeaf());
    List<Tree> before = new ArrayList<>();
    switch (path.getLeaf()) {
      case ClassTree type -> before.add(type.getModifiers());
      case VariableTree variable -> before.add(variable.getModifiers());
      case MethodTree method -> {
        before.add(method.getModifiers());
        before.addAll(method.getTypeParameters());
        before.add(method.getReturnType());
      }
      default -> {
        return source.startsWith(name, end - name.length()) ? end - name.length() : -1;
      }
    }
    int from =
        (int)
            trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), path.getLeaf());
    for (Tree part : before) {
      from = part == null ? from : Math.max(from, end(path, part));
    }
    if (from < 0 || end < from) {
      return -1;
    }
    Matcher token = COMMENT_OR_WORD.matcher(source).region(from, end);
    while (token.find()) {
      if (token.group().equals(name)) {
        return token.start();
      }
    }
    return -1;
  }

  private int end(TreePath in, Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(in.getCompilationUnit(), tree);
  }

  /** A constructor goes by its class's name. */
  private static String nameOf(TreePath path) {
    return switch (path.getLeaf()) {
      case IdentifierTree name -> name.getName().toString();
      case MemberSelectTree member -> member.getIdentifier().toString();
      case MemberReferenceTree member -> member.getName().toString();
      case ClassTree type -> type.getSimpleName().toString();
      case VariableTree variable -> variable.getName().toString();
      case MethodTree method when method.getName().contentEquals("<init>") ->
          nameOf(path.getParentPath());
      case MethodTree method -> method.getName().toString();
      default -> "";
    };
  }
}
