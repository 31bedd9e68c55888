package hunch.service.record;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Type;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.JCTree.JCCompilationUnit;
import com.sun.tools.javac.tree.TreeInfo;
import com.sun.tools.javac.tree.TreeScanner;
import hunch.common.Site;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Numbers the sites of a unit. A tree has to be given its site before hooks go into it. */
final class Sites {
  private static final int MOST_CHARACTERS = 80;
  private static final Pattern LINE_BREAK = Pattern.compile("\\s*\\R\\s*");

  record File(int number, JCCompilationUnit tree, String text) {
    int line(int offset) {
      return tree.getLineMap().getLineNumber(Math.max(offset, 0));
    }

    Site.Span span(JCTree part) {
      int from = Math.max(TreeInfo.getStartPos(part), 0);
      return new Site.Span(from, Math.max(TreeInfo.getEndPos(part, tree.endPositions), from));
    }

    String text(JCTree part) {
      Site.Span span = span(part);
      int end = Math.min(span.to(), span.from() + 4 * MOST_CHARACTERS);
      String flat = LINE_BREAK.matcher(text.substring(span.from(), end)).replaceAll(" ");
      boolean isWhole =
          end == span.to() && flat.codePointCount(0, flat.length()) <= MOST_CHARACTERS;
      int kept = Math.min(flat.codePointCount(0, flat.length()), MOST_CHARACTERS - 1);
      return isWhole ? flat : flat.substring(0, flat.offsetByCodePoints(0, kept)) + "…";
    }
  }

  record Declared(File file, JCTree.JCVariableDecl tree) {}

  final List<Site> all = new ArrayList<>();
  final List<File> files = new ArrayList<>();
  final Map<Symbol, Declared> constants = new HashMap<>();
  private final Set<Symbol> classes = new HashSet<>();

  Sites(List<CompilationUnitTree> units) {
    for (CompilationUnitTree unit : units) {
      File file = new File(files.size(), (JCCompilationUnit) unit, textOf(unit));
      files.add(file);
      new TreeScanner() {
        @Override
        public void visitClassDef(JCTree.JCClassDecl tree) {
          classes.add(tree.sym);
          super.visitClassDef(tree);
        }

        @Override
        public void visitVarDef(JCTree.JCVariableDecl tree) {
          if (tree.init != null && tree.sym != null && tree.sym.getConstValue() != null) {
            constants.put(tree.sym, new Declared(file, tree));
          }
          super.visitVarDef(tree);
        }
      }.scan(file.tree());
    }
  }

  Site add(Site.Kind kind, File file, JCTree tree) {
    Site site = new Site();
    site.id = all.size();
    site.kind = kind;
    site.source = file.number();
    site.line = file.line(tree.pos);
    site.span = file.span(tree);
    site.text = kind == Site.Kind.STEP || kind == Site.Kind.METHOD ? "" : file.text(tree);
    all.add(site);
    return site;
  }

  Site add(Site.Kind kind, File file, JCTree tree, Site parent, int index) {
    Site site = add(kind, file, tree);
    site.parent = parent == null ? null : parent.id;
    site.index = index;
    return site;
  }

  boolean isStudents(Symbol member) {
    return classes.contains(member.enclClass());
  }

  /** A static field goes by its class's name too, since all of them are shown together. */
  static String nameOf(Symbol variable) {
    return (variable.isStatic() ? variable.owner.name + "." : "") + variable.name;
  }

  static String typeName(Type type) {
    return type.isPrimitive() ? type.tsym.name.toString() : null;
  }

  private static String textOf(CompilationUnitTree unit) {
    try {
      return unit.getSourceFile().getCharContent(true).toString();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
