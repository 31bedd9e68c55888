package hunch.service;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.ExecutableElement;

/** Lists the small mistakes that could be made in the target file. */
final class EditFinder {
  private static final Map<String, String> ARITHMETIC =
      Map.ofEntries(
          Map.entry("+", "-"),
          Map.entry("-", "+"),
          Map.entry("*", "/"),
          Map.entry("/", "*"),
          Map.entry("%", "/"),
          Map.entry("&", "|"),
          Map.entry("|", "&"),
          Map.entry("^", "&"),
          Map.entry("<<", ">>"),
          Map.entry(">>", "<<"),
          Map.entry(">>>", "<<"));
  private static final Map<String, String> BOUNDARIES =
      Map.of("<", "<=", "<=", "<", ">", ">=", ">=", ">");
  private static final Map<String, String> OPPOSITES =
      Map.of(
          "==", "!=", "!=", "==", "<", ">=", "<=", ">", ">", "<=", ">=", "<", "&&", "||", "||",
          "&&");
  private static final Pattern OPERATOR =
      Pattern.compile("(?:\\s|//.*|/\\*(?s:.*?)\\*/)*+(>>>|<<|>>|[<>=!]=|&&|\\|\\||[-+*/%&|^<>])");
  private static final int MAX_QUOTED = 30;

  private final Syntax syntax;
  private final CompilationUnitTree file;
  private final String text;
  private final OffLimits offLimits;
  private final List<Edit> edits = new ArrayList<>();

  private EditFinder(Syntax syntax) {
    this.syntax = syntax;
    file = syntax.target();
    text = Syntax.source(file).text();
    offLimits = new OffLimits(syntax);
  }

  static List<Edit> in(Syntax syntax) {
    EditFinder finder = new EditFinder(syntax);
    Syntax.forEachPath(new TreePath(syntax.target()), finder::visit);
    finder.edits.sort(Comparator.comparing(Edit::start));
    return finder.edits;
  }

  private void visit(TreePath path) {
    if (end(path.getLeaf()) < 0) {
      return;
    }
    switch (path.getLeaf()) {
      case BinaryTree binary -> binary(path, binary);
      case CompoundAssignmentTree assignment -> compound(path, assignment);
      case UnaryTree unary -> unary(path, unary);
      case LiteralTree literal -> literal(path, literal);
      case ReturnTree statement -> returned(path, statement.getExpression());
      case ExpressionStatementTree statement -> removeCall(path, statement);
      case IfTree statement -> negate(path, statement.getCondition());
      case WhileLoopTree loop -> negate(path, loop.getCondition());
      case ConditionalExpressionTree choice -> negate(path, choice.getCondition());
      default -> {}
    }
  }

  private void binary(TreePath path, BinaryTree tree) {
    Matcher operator = operatorAfter(tree.getLeftOperand());
    if (operator == null || bindsPattern(tree)) {
      return;
    }
    String symbol = operator.group(1);
    if (!isString(tree) && !changesNothing(symbol, tree.getRightOperand())) {
      swap(path, Edit.Kind.OPERATOR, operator.start(1), symbol, ARITHMETIC.get(symbol));
    }
    swap(path, Edit.Kind.BOUNDARY, operator.start(1), symbol, BOUNDARIES.get(symbol));
    swap(path, Edit.Kind.CONDITION, operator.start(1), symbol, OPPOSITES.get(symbol));
  }

  private void compound(TreePath path, CompoundAssignmentTree tree) {
    Matcher operator = operatorAfter(tree.getVariable());
    if (operator != null && !isLoopStep(path)) {
      String symbol = operator.group(1);
      if (isString(tree)) {
        swap(
            path,
            Edit.Kind.OPERATOR,
            operator.start(1),
            "+=",
            isString(tree.getExpression()) ? "=" : null);
      } else if (ARITHMETIC.containsKey(symbol) && !changesNothing(symbol, tree.getExpression())) {
        swap(
            path,
            Edit.Kind.OPERATOR,
            operator.start(1),
            symbol + "=",
            ARITHMETIC.get(symbol) + "=");
      }
    }
  }

  private void unary(TreePath path, UnaryTree tree) {
    int start = start(tree);
    switch (tree.getKind()) {
      case PREFIX_INCREMENT -> step(path, start, "++", "--");
      case PREFIX_DECREMENT -> step(path, start, "--", "++");
      case POSTFIX_INCREMENT -> step(path, end(tree) - 2, "++", "--");
      case POSTFIX_DECREMENT -> step(path, end(tree) - 2, "--", "++");
      case UNARY_MINUS ->
          add(path, Edit.Kind.OPERATOR, start, start + 1, "", "the minus sign was removed");
      case LOGICAL_COMPLEMENT -> {
        if (!bindsPattern(tree)) {
          add(path, Edit.Kind.CONDITION, start, start + 1, "", "`!` was removed");
        }
      }
      default -> {}
    }
  }

  private void step(TreePath path, int at, String symbol, String opposite) {
    if (!isLoopStep(path)) {
      swap(path, Edit.Kind.OPERATOR, at, symbol, opposite);
    }
  }

  /**
   * Turning a for loop's step round only makes it endless, which is slow to catch and teaches
   * little.
   */
  private static boolean isLoopStep(TreePath expression) {
    TreePath statement = expression.getParentPath();
    return statement.getParentPath().getLeaf() instanceof ForLoopTree loop
        && loop.getUpdate().contains(statement.getLeaf());
  }

  private void negate(TreePath path, Tree condition) {
    Tree test =
        condition instanceof ParenthesizedTree brackets ? brackets.getExpression() : condition;
    if (test instanceof MethodInvocationTree
        || test instanceof ArrayAccessTree
        || syntax.variable(test) != null && syntax.constant(test) == null) {
      add(
          new TreePath(path, test),
          Edit.Kind.CONDITION,
          start(test),
          start(test),
          "!",
          "`!` was put before " + quoted(source(test)));
    }
  }

  private void literal(TreePath path, LiteralTree tree) {
    switch (tree.getValue()) {
      case Number number ->
          replace(path, Edit.Kind.NUMBER, Literals.moved(number, direction(path)));
      case Character letter -> replace(path, Edit.Kind.STRING, Literals.other(letter));
      case String string -> replace(path, Edit.Kind.STRING, string.isEmpty() ? "\"oops\"" : "\"\"");
      case Boolean value when !isLoopCondition(path) ->
          replace(
              path,
              path.getParentPath().getLeaf() instanceof ReturnTree
                  ? Edit.Kind.RETURN_VALUE
                  : Edit.Kind.CONDITION,
              String.valueOf(!value));
      case null, default -> {}
    }
  }

  /**
   * Moves a limit the other way from its boundary bug: {@code x < 6} is just {@code x <= 5} again.
   */
  private static int direction(TreePath literal) {
    if (!(literal.getParentPath().getLeaf() instanceof BinaryTree comparison)) {
      return 1;
    }
    int side = comparison.getRightOperand() == literal.getLeaf() ? 1 : -1;
    return switch (comparison.getKind()) {
      case LESS_THAN, GREATER_THAN_EQUAL -> -side;
      case LESS_THAN_EQUAL, GREATER_THAN -> side;
      default -> 1;
    };
  }

  private static boolean isLoopCondition(TreePath literal) {
    TreePath parent = literal.getParentPath();
    Tree user =
        (parent.getLeaf() instanceof ParenthesizedTree ? parent.getParentPath() : parent).getLeaf();
    return user instanceof WhileLoopTree
        || user instanceof DoWhileLoopTree
        || user instanceof ForLoopTree;
  }

  private void returned(TreePath path, ExpressionTree value) {
    if (value != null
        && !(value instanceof LiteralTree)
        && syntax.element(returnsFrom(path)) instanceof ExecutableElement method) {
      for (String empty : Literals.emptyValues(method.getReturnType())) {
        if (!empty.equals(String.valueOf(syntax.constant(value)))) {
          add(
              new TreePath(path, value),
              Edit.Kind.RETURN_VALUE,
              start(value),
              end(value),
              empty,
              "it returns `" + empty + "` instead");
        }
      }
    }
  }

  private static Tree returnsFrom(TreePath path) {
    Tree tree = path.getLeaf();
    return tree instanceof MethodTree || tree instanceof LambdaExpressionTree
        ? tree
        : returnsFrom(path.getParentPath());
  }

  private void removeCall(TreePath path, ExpressionStatementTree statement) {
    Call call = syntax.call(statement.getExpression());
    if (call == null || call.constructs() || !source(statement).endsWith(";")) {
      return;
    }
    Tree parent = path.getParentPath().getLeaf();
    boolean inList =
        parent instanceof BlockTree
            || parent instanceof CaseTree label
                && label.getCaseKind() == CaseTree.CaseKind.STATEMENT;
    add(
        new TreePath(path, statement.getExpression()),
        Edit.Kind.REMOVED_CALL,
        start(statement),
        end(statement),
        inList ? "" : "{}",
        "the call to `" + call.name() + "` was removed");
  }

  private void swap(TreePath path, Edit.Kind kind, int at, String symbol, String other) {
    if (other != null && text.startsWith(symbol, at)) {
      add(path, kind, at, at + symbol.length(), other, "`" + symbol + "` became `" + other + "`");
    }
  }

  private void replace(TreePath path, Edit.Kind kind, String other) {
    Tree tree = path.getLeaf();
    if (other != null) {
      add(
          path,
          kind,
          start(tree),
          end(tree),
          other,
          quoted(source(tree)) + " became " + quoted(other));
    }
  }

  private void add(
      TreePath site, Edit.Kind kind, int start, int end, String replacement, String change) {
    boolean oneLine =
        end >= start && Syntax.line(file, start) == Syntax.line(file, Math.max(end - 1, start));
    if (oneLine && !offLimits.covers(site)) {
      edits.add(new Edit(site, kind, start, end, spaced(start, end, replacement), change));
    }
  }

  /**
   * Keeps the new text from fusing with its neighbours, as when {@code a+-b} would give {@code
   * a--b}.
   */
  private String spaced(int start, int end, String replacement) {
    char before = text.charAt(start - 1);
    char after = text.charAt(end);
    if (replacement.isEmpty()) {
      return fuse(before, after) ? " " : "";
    }
    return (fuse(before, replacement.charAt(0)) ? " " : "")
        + replacement
        + (fuse(replacement.charAt(replacement.length() - 1), after) ? " " : "");
  }

  private static boolean fuse(char left, char right) {
    return Character.isJavaIdentifierPart(left) && Character.isJavaIdentifierPart(right)
        || left == right && (left == '+' || left == '-')
        || left == '/' && (right == '/' || right == '*');
  }

  private Matcher operatorAfter(Tree operand) {
    Matcher matcher = OPERATOR.matcher(text).region(Math.max(end(operand), 0), text.length());
    return matcher.lookingAt() ? matcher : null;
  }

  /** Multiplying and dividing by one are the same, as are adding and subtracting zero. */
  private boolean changesNothing(String symbol, Tree operand) {
    return syntax.constant(operand) instanceof Number number
        && (symbol.matches("[*/]") && Math.abs(number.doubleValue()) == 1
            || symbol.matches("[-+]") && number.doubleValue() == 0);
  }

  /** The logic around a pattern decides where its variable exists. */
  private static boolean bindsPattern(Tree tree) {
    return switch (Syntax.bare(tree)) {
      case InstanceOfTree test -> test.getPattern() != null;
      case UnaryTree not -> bindsPattern(not.getExpression());
      case BinaryTree both ->
          bindsPattern(both.getLeftOperand()) || bindsPattern(both.getRightOperand());
      default -> false;
    };
  }

  private boolean isString(Tree tree) {
    return Syntax.className(syntax.type(tree)).equals("java.lang.String");
  }

  private static String quoted(String code) {
    String line = code.replaceAll("\\s*\\R\\s*", " ");
    return "`"
        + (line.codePointCount(0, line.length()) > MAX_QUOTED
            ? line.substring(0, line.offsetByCodePoints(0, MAX_QUOTED - 1)) + "…"
            : line)
        + "`";
  }

  private String source(Tree tree) {
    return text.substring(start(tree), end(tree));
  }

  private int start(Tree tree) {
    return syntax.start(file, tree);
  }

  private int end(Tree tree) {
    return syntax.end(file, tree);
  }
}
