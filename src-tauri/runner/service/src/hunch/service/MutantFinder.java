package hunch.service;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Gives each edit its name, its place in the file and the way in which it can be compiled. */
final class MutantFinder {
  private final Syntax syntax;
  private final CompilationUnitTree file;
  private final String text;
  private final Map<String, Integer> occurrences = new HashMap<>();
  private final Map<Tree, Optional<Mutant.Region>> bodies = new HashMap<>();

  private final Map<Element, List<TreePath>> constantUses = new HashMap<>();

  private MutantFinder(Syntax syntax) {
    this.syntax = syntax;
    file = syntax.target();
    text = Syntax.source(file).text();
    syntax.forEachPath(this::noteConstant);
  }

  private void noteConstant(TreePath path) {
    VariableElement used = syntax.variable(path.getLeaf());
    if (used != null && used.getConstantValue() != null) {
      constantUses.computeIfAbsent(used, _ -> new ArrayList<>()).add(path);
    }
  }

  static List<Mutant> in(Syntax syntax) {
    return EditFinder.in(syntax).stream().map(new MutantFinder(syntax)::describe).toList();
  }

  private Mutant describe(Edit edit) {
    TreePath member = edit.member();
    Element element = syntax.element(member.getLeaf());
    TypeElement owner = (TypeElement) syntax.element(member.getParentPath().getLeaf());
    boolean named = element != null && element.getKind() != ElementKind.CONSTRUCTOR;
    String signature = owner.getQualifiedName() + "#" + element;
    int line = Syntax.line(file, edit.start());
    int from = (int) file.getLineMap().getStartPosition(line);
    int to = endOfLine(edit.end());
    String before = text.substring(from, to);
    String after = edit.applyTo(text, from, to).stripTrailing();
    boolean inlined = element instanceof VariableElement field && field.getConstantValue() != null;
    return new Mutant(
        id(signature + "\n" + before.strip() + "\n" + after.strip()),
        line,
        Syntax.name(named ? element : owner),
        signature,
        before.stripTrailing(),
        after,
        member.getLeaf() instanceof VariableTree ? List.of() : reach(edit.site()),
        edit,
        inlined ? null : region(edit, member.getLeaf()),
        inlined ? filesUsing(element) : List.of());
  }

  /** A constant is copied into its users, and into the users of constants made from it. */
  private List<Source> filesUsing(Element constant) {

    List<Element> affected = new ArrayList<>(List.of(constant));
    Set<CompilationUnitTree> users = new LinkedHashSet<>();
    for (int i = 0; i < affected.size(); i++) {
      for (TreePath use : constantUses.get(affected.get(i))) {
        users.add(use.getCompilationUnit());
        for (Tree enclosing : use) {
          VariableElement derived = syntax.variable(enclosing);
          if (constantUses.containsKey(derived) && !affected.contains(derived)) {
            affected.add(derived);
          }
        }
      }
    }
    return users.stream().filter(user -> user != file).map(Syntax::source).toList();
  }

  private int endOfLine(int position) {
    int end = position;
    while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
      end++;
    }
    return end;
  }

  /** Made of content only, so that it survives lines being added above. */
  private String id(String content) {
    byte[] unique =
        (content + "\n" + occurrences.merge(content, 1, Integer::sum))
            .getBytes(StandardCharsets.UTF_8);
    return UUID.nameUUIDFromBytes(unique).toString().replace("-", "").substring(0, 12);
  }

  /** A continuation line may have no code of its own, so the whole head of the statement counts. */
  private List<Integer> reach(TreePath site) {
    TreePath part = site;
    while (!(part.getParentPath().getLeaf() instanceof StatementTree statement
        && syntax.end(file, statement) >= 0)) {
      part = part.getParentPath();
    }
    int first = Syntax.line(file, syntax.start(file, part.getParentPath().getLeaf()));
    return IntStream.rangeClosed(first, Syntax.line(file, syntax.end(file, part.getLeaf()) - 1))
        .boxed()
        .toList();
  }

  private Mutant.Region region(Edit edit, Tree member) {
    if (member instanceof MethodTree method) {
      // Dropping a switch on an enum would renumber the table that javac keeps in another class.
      boolean dropsSwitch = text.substring(edit.start(), edit.end()).contains("switch");
      return bodies
          .computeIfAbsent(method, _ -> statementsOf(method.getBody()))
          .filter(region -> !dropsSwitch && edit.start() >= region.start())
          .orElse(null);
    }
    for (Tree enclosing : edit.site()) {
      if (enclosing instanceof LambdaExpressionTree || enclosing instanceof BlockTree) {
        return null;
      } else if (enclosing == member) {
        break;
      }
    }
    return edit.site().getLeaf() instanceof LiteralTree
        ? new Mutant.Region(edit.start(), edit.end(), false)
        : null;
  }

  /** Neither a class nor a call to another constructor can be written twice. */
  private Optional<Mutant.Region> statementsOf(BlockTree body) {
    if (Syntax.flatten(body).stream().anyMatch(ClassTree.class::isInstance)) {
      return Optional.empty();
    }
    int start = syntax.start(file, body) + 1;
    for (StatementTree statement : body.getStatements()) {
      if (statement instanceof ExpressionStatementTree line
          && line.getExpression() instanceof MethodInvocationTree invocation
          && syntax.call(invocation).constructs()) {
        start = Math.max(start, syntax.end(file, statement));
      }
    }
    return Optional.of(new Mutant.Region(start, syntax.end(file, body) - 1, true));
  }
}
