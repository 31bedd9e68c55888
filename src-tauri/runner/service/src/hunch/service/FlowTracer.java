package hunch.service;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.tree.YieldTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;

/**
 * Walks statements once each, in the order that they run, telling a dialogue of branches and loops.
 */
abstract class FlowTracer extends TreeScanner<Known, Void> {
  /** A running loop or switch, with the conditions under which {@code break} leaves it. */
  private static final class Breakable {
    final Tree statement;
    final List<Condition> breaks = new ArrayList<>();

    Breakable(Tree statement) {
      this.statement = statement;
    }
  }

  /** The scope of a jump after which nothing runs. */
  static final Object PROGRAM = new Object();

  final Syntax syntax;
  final Dialogue dialogue;
  final Map<Element, Known> variables = new HashMap<>();
  private final Deque<Breakable> breakables = new ArrayDeque<>();
  private final Map<String, Tree> labels = new HashMap<>();
  private int recoveries;

  FlowTracer(Syntax syntax, Dialogue dialogue) {
    this.syntax = syntax;
    this.dialogue = dialogue;
  }

  /** Whether this code runs only after input of the wrong kind. */
  boolean isRecovering() {
    return recoveries > 0;
  }

  @Override
  public Known reduce(Known first, Known second) {
    return null;
  }

  @Override
  public Known visitClass(ClassTree tree, Void unused) {
    return null;
  }

  @Override
  public Known visitIf(IfTree tree, Void unused) {
    either(scan(tree.getCondition(), null), tree.getThenStatement(), tree.getElseStatement());
    return null;
  }

  @Override
  public Known visitConditionalExpression(ConditionalExpressionTree tree, Void unused) {
    either(scan(tree.getCondition(), null), tree.getTrueExpression(), tree.getFalseExpression());
    return null;
  }

  /**
   * Text printed on only one path is no prompt for what follows; if both print, the first counts.
   */
  private void either(Known test, Tree then, Tree otherwise) {
    if (test instanceof Known.Peek) {
      int mark = dialogue.mark();
      recovering(() -> peekedAt(then, mark));
      recovering(() -> peekedAt(otherwise, mark));
      return;
    }
    Dialogue.Screen before = dialogue.screen;
    Dialogue.Screen first = branch(Known.condition(test), then);
    Dialogue.Screen second = branch(Known.condition(test).not(), otherwise);
    if (leaves(then)) {
      dialogue.screen = second;
    } else if (leaves(otherwise) || !second.equals(before)) {
      dialogue.screen = first;
    }
  }

  /** Checking the kind of input first does not make reading it optional. */
  private void peekedAt(Tree branch, int mark) {
    Dialogue.Screen before = dialogue.screen;
    int own = dialogue.mark();
    if (own > mark) {
      branch(Condition.UNKNOWN, branch);
    } else {
      scan(branch, null);
      if (dialogue.mark() == own) {
        dialogue.screen = before;
      }
    }
  }

  /** Gives the screen at the end of the branch, and puts back the one from its start. */
  private Dialogue.Screen branch(Condition condition, Tree code) {
    return branch(condition, () -> scan(code, null));
  }

  private Dialogue.Screen branch(Condition condition, Runnable code) {
    Dialogue.Screen before = dialogue.screen;
    dialogue.enterBranch(condition);
    code.run();
    dialogue.leaveBranch();
    Dialogue.Screen after = dialogue.screen;
    dialogue.screen = before;
    return after;
  }

  private void recovering(Runnable code) {
    recoveries++;
    code.run();
    recoveries--;
  }

  @Override
  public Known visitCatch(CatchTree tree, Void unused) {
    recovering(() -> branch(Condition.UNKNOWN, tree.getBlock()));
    return null;
  }

  @Override
  public Known visitSwitch(SwitchTree tree, Void unused) {
    return select(tree, scan(tree.getExpression(), null), tree.getCases());
  }

  @Override
  public Known visitSwitchExpression(SwitchExpressionTree tree, Void unused) {
    return select(tree, scan(tree.getExpression(), null), tree.getCases());
  }

  private Known select(Tree statement, Known selector, List<? extends CaseTree> cases) {
    Condition noLabel =
        Condition.any(cases.stream().flatMap(each -> matches(selector, each).stream()).toList())
            .not();
    breakables.push(new Breakable(statement));
    List<Condition> entered = new ArrayList<>();
    for (CaseTree each : cases) {
      entered.addAll(each.getExpressions().isEmpty() ? List.of(noLabel) : matches(selector, each));
      boolean rule = each.getCaseKind() == CaseTree.CaseKind.RULE;
      List<? extends Tree> code = rule ? List.of(each.getBody()) : each.getStatements();
      branch(Condition.any(entered), () -> scan(code, null));
      if (rule || code.stream().anyMatch(this::leaves)) {
        entered.clear();
      }
    }
    breakables.pop();
    return null;
  }

  private List<Condition> matches(Known selector, CaseTree labelled) {
    return labelled.getExpressions().stream()
        .map(label -> Known.condition(Known.equal(selector, scan(label, null))))
        .toList();
  }

  /** Whether the statement after this one is never reached from it. */
  private boolean leaves(Tree statement) {
    return switch (statement) {
      case BreakTree _, ContinueTree _, ReturnTree _, ThrowTree _, YieldTree _ -> true;
      case BlockTree block -> block.getStatements().stream().anyMatch(this::leaves);
      case IfTree choice -> leaves(choice.getThenStatement()) && leaves(choice.getElseStatement());
      case ExpressionStatementTree line ->
          syntax.call(line.getExpression()) instanceof Call call && call.exits();
      case null, default -> false;
    };
  }

  @Override
  public Known visitWhileLoop(WhileLoopTree tree, Void unused) {
    return testFirstLoop(tree, tree.getCondition(), List.of(tree.getStatement()));
  }

  @Override
  public Known visitForLoop(ForLoopTree tree, Void unused) {
    scan(tree.getInitializer(), null);
    List<Tree> body = new ArrayList<>(List.of(tree.getStatement()));
    body.addAll(tree.getUpdate());
    return testFirstLoop(tree, tree.getCondition(), body);
  }

  private Known testFirstLoop(Tree statement, Tree condition, List<Tree> body) {
    Map<Element, Ask> tested = answersIn(condition);
    int mark = dialogue.mark();
    Dialogue.Screen before = dialogue.screen;
    boolean readsToEnd = dialogue.readsToEnd;
    boolean[] skipsBadInput = {false};
    loop(
        statement,
        () -> {
          Known test =
              condition == null ? new Known.Check(Condition.ALWAYS, null) : scan(condition, null);
          dialogue.jump(breakables.peek(), Known.condition(test).not());
          skipsBadInput[0] = test instanceof Known.Peek;
          if (skipsBadInput[0]) {
            recovering(() -> scan(body, null));
          } else {
            scan(body, null);
          }
          return Known.condition(test);
        });
    if (skipsBadInput[0] && dialogue.mark() == mark) {
      dialogue.screen = before;
      dialogue.readsToEnd = readsToEnd;
    }
    answersIn(condition)
        .forEach(
            (variable, ask) -> {
              if (tested.containsKey(variable) && dialogue.since(mark).contains(ask)) {
                ask.repeats(tested.get(variable));
              }
            });
    return null;
  }

  /** The variables in an expression that hold something typed. */
  private Map<Element, Ask> answersIn(Tree expression) {
    Map<Element, Ask> answers = new LinkedHashMap<>();
    for (Tree part : Syntax.flatten(expression)) {
      VariableElement variable = syntax.variable(part);
      if (variable != null && variables.get(variable) instanceof Known.Answer answer) {
        answers.put(variable, answer.ask());
      }
    }
    return answers;
  }

  @Override
  public Known visitDoWhileLoop(DoWhileLoopTree tree, Void unused) {
    loop(
        tree,
        () -> {
          scan(tree.getStatement(), null);
          return Known.condition(scan(tree.getCondition(), null));
        });
    return null;
  }

  @Override
  public Known visitEnhancedForLoop(EnhancedForLoopTree tree, Void unused) {
    scan(tree.getExpression(), null);
    loop(
        tree,
        () -> {
          scan(tree.getStatement(), null);
          return Condition.UNKNOWN;
        });
    return null;
  }

  /** {@code round} walks the loop once, and gives the condition under which it goes on. */
  void loop(Tree statement, Supplier<Condition> round) {
    Breakable loop = new Breakable(statement);
    breakables.push(loop);
    dialogue.enterLoop(loop);
    loop.breaks.add(round.get().not());
    dialogue.leaveLoop();
    breakables.pop();
    dialogue.jump(enclosingScope(), Condition.any(loop.breaks).not());
  }

  /** The scope that a {@code return} here would leave. */
  abstract Object enclosingScope();

  @Override
  public Known visitLabeledStatement(LabeledStatementTree tree, Void unused) {
    labels.put(tree.getLabel().toString(), tree.getStatement());
    return scan(tree.getStatement(), null);
  }

  @Override
  public Known visitBreak(BreakTree tree, Void unused) {
    targets(tree.getLabel())
        .findFirst()
        .filter(FlowTracer::isLoop)
        .ifPresent(
            loop -> {
              loop.breaks.add(dialogue.here());
              dialogue.jump(loop, Condition.ALWAYS);
            });
    return null;
  }

  @Override
  public Known visitContinue(ContinueTree tree, Void unused) {
    targets(tree.getLabel())
        .filter(FlowTracer::isLoop)
        .findFirst()
        .ifPresent(loop -> dialogue.jump(loop, Condition.ALWAYS));
    return null;
  }

  private Stream<Breakable> targets(CharSequence label) {
    return breakables.stream()
        .filter(each -> label == null || each.statement == labels.get(label.toString()));
  }

  private static boolean isLoop(Breakable breakable) {
    return !(breakable.statement instanceof SwitchTree
        || breakable.statement instanceof SwitchExpressionTree);
  }
}
