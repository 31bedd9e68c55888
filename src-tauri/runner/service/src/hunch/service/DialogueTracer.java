package hunch.service;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** Follows text to the screen and answers into variables, through the calls that a unit makes. */
final class DialogueTracer extends FlowTracer {
  /** One call being followed. */
  private static final class Frame {
    final Element method;
    final int mark;
    Known result;

    Frame(Element method, int mark) {
      this.method = method;
      this.mark = mark;
    }
  }

  /** Following every call can take exponential time, so a trace has a budget. */
  private static final int MAX_CALLS = 2000;

  private static final int MAX_CALL_DEPTH = 16;
  private static final int MAX_ASKS = 200;
  private static final Set<String> SAME_ANSWER =
      Set.of(
          "trim",
          "strip",
          "toLowerCase",
          "toUpperCase",
          "toString",
          "intValue",
          "doubleValue",
          "replace");

  private final Origins origins;
  private final ConsoleCalls console;
  private final Effects effects;
  private final Deque<Frame> frames = new ArrayDeque<>();
  private int callsFollowed;

  DialogueTracer(
      Syntax syntax, Origins origins, ConsoleCalls console, Effects effects, Dialogue dialogue) {
    super(syntax, dialogue);
    this.origins = origins;
    this.console = console;
    this.effects = effects;
  }

  Known trace(ExecutableElement method) {
    return inFrame(method, syntax.body(method));
  }

  private Known inFrame(Element method, Tree code) {
    Frame frame = new Frame(method, dialogue.mark());
    frames.push(frame);
    scan(code, null);
    frames.pop();
    dialogue.endScope(frame);
    return frame.result;
  }

  @Override
  Object enclosingScope() {
    return frames.peek();
  }

  @Override
  public Known visitReturn(ReturnTree tree, Void unused) {
    Known value = scan(tree.getExpression(), null);
    Frame frame = frames.element();
    if (value instanceof Known.Answer || frame.result == null) {
      frame.result = value;
    } else if (!(frame.result instanceof Known.Answer)) {
      frame.result =
          frame.result instanceof Known.Text first
              ? new Known.Text(first.text(), false, first.literals())
              : new Known.Check(Condition.UNKNOWN, null);
    }
    dialogue.jump(frame, Condition.ALWAYS);
    return null;
  }

  /** A lambda may run any number of times. */
  @Override
  public Known visitLambdaExpression(LambdaExpressionTree tree, Void unused) {
    Dialogue.Screen before = dialogue.screen;
    loop(
        tree,
        () -> {
          inFrame(null, tree.getBody());
          return Condition.UNKNOWN;
        });
    dialogue.screen = before;
    return null;
  }

  @Override
  public Known visitLiteral(LiteralTree tree, Void unused) {
    return constant(tree.getValue(), tree);
  }

  private static Known constant(Object value, Tree writtenAs) {
    if (value instanceof Boolean holds) {
      return new Known.Check(holds ? Condition.ALWAYS : Condition.NEVER, null);
    }
    Set<Tree> literals =
        Syntax.flatten(writtenAs).stream()
            .filter(part -> part.getKind() == Tree.Kind.STRING_LITERAL)
            .collect(Collectors.toSet());
    return value == null ? null : new Known.Text(value.toString(), true, literals);
  }

  @Override
  public Known visitIdentifier(IdentifierTree tree, Void unused) {
    return valueOf(syntax.variable(tree));
  }

  @Override
  public Known visitMemberSelect(MemberSelectTree tree, Void unused) {
    scan(tree.getExpression(), null);
    return valueOf(syntax.variable(tree));
  }

  private Known valueOf(VariableElement variable) {
    if (variable == null) {
      return null;
    } else if (variable.getConstantValue() != null) {
      return constant(variable.getConstantValue(), syntax.initializer(variable));
    } else if (variable.getKind() == ElementKind.ENUM_CONSTANT) {
      return constant(Syntax.name(variable), null);
    }
    if (!variables.containsKey(variable)
        && variable.getKind().isField()
        && isString(variable.asType())) {
      variables.put(variable, null);
      variables.put(variable, scan(syntax.initializer(variable), null));
    }
    return variables.get(variable);
  }

  @Override
  public Known visitParenthesized(ParenthesizedTree tree, Void unused) {
    return scan(tree.getExpression(), null);
  }

  @Override
  public Known visitTypeCast(TypeCastTree tree, Void unused) {
    return scan(tree.getExpression(), null);
  }

  @Override
  public Known visitUnary(UnaryTree tree, Void unused) {
    Known operand = scan(tree.getExpression(), null);
    return tree.getKind() == Tree.Kind.LOGICAL_COMPLEMENT ? Known.not(operand) : null;
  }

  @Override
  public Known visitBinary(BinaryTree tree, Void unused) {
    Known left = scan(tree.getLeftOperand(), null);
    Known right = scan(tree.getRightOperand(), null);
    if (left instanceof Known.Answer
        && tree.getRightOperand().getKind() == Tree.Kind.NULL_LITERAL
        && !effects.of(frames.element().method).contains(Api.Effect.DIALOGS)) {
      dialogue.readsToEnd = true;
    }
    return switch (tree.getKind()) {
      case PLUS -> isString(syntax.type(tree)) ? Known.joined(left, right) : null;
      case EQUAL_TO -> Known.equal(left, right);
      case NOT_EQUAL_TO -> Known.not(Known.equal(left, right));
      case LESS_THAN -> Known.ordered(left, right, order -> order < 0);
      case LESS_THAN_EQUAL -> Known.ordered(left, right, order -> order <= 0);
      case GREATER_THAN -> Known.ordered(left, right, order -> order > 0);
      case GREATER_THAN_EQUAL -> Known.ordered(left, right, order -> order >= 0);
      case CONDITIONAL_AND, CONDITIONAL_OR -> combined(tree.getKind(), left, right);
      default -> null;
    };
  }

  private static Known combined(Tree.Kind operator, Known left, Known right) {
    if (left instanceof Known.Peek || right instanceof Known.Peek) {
      return new Known.Peek();
    }
    List<Condition> parts = List.of(Known.condition(left), Known.condition(right));
    return new Known.Check(
        operator == Tree.Kind.CONDITIONAL_AND ? Condition.all(parts) : Condition.any(parts),
        left instanceof Known.Check check ? check.subject() : null);
  }

  @Override
  public Known visitExpressionStatement(ExpressionStatementTree tree, Void unused) {
    if (!skipsInput(tree.getExpression())) {
      scan(tree.getExpression(), null);
    }
    return null;
  }

  /** A read whose answer is dropped only clears the way, unless it waits as in "Press Enter". */
  private boolean skipsInput(Tree dropped) {
    Call call = syntax.call(dropped);
    if (call == null
        || console.reads(call) == null
        || console.prints(call)
        || ConsoleCalls.showsDialog(call)) {
      return false;
    }
    Dialogue.Screen screen = dialogue.screen;
    boolean eatsNewline = screen.newlineLeft() && !ConsoleCalls.leavesNewline(call);
    if (eatsNewline
        || isRecovering()
        || screen.printed().isBlank() && !ConsoleCalls.leavesNewline(call)) {
      dialogue.skipRestOfLine();
      return true;
    }
    return false;
  }

  @Override
  public Known visitVariable(VariableTree tree, Void unused) {
    VariableElement variable = syntax.variable(tree);
    boolean junk =
        origins.isUnused(variable)
            && dialogue.screen.printed().isBlank()
            && (dialogue.screen.newlineLeft() || isRecovering());
    if (!junk || !skipsInput(tree.getInitializer())) {
      assign(variable, tree.getInitializer());
    }
    return null;
  }

  @Override
  public Known visitAssignment(AssignmentTree tree, Void unused) {
    return assign(holder(tree.getVariable()), tree.getExpression());
  }

  @Override
  public Known visitCompoundAssignment(CompoundAssignmentTree tree, Void unused) {
    VariableElement variable = holder(tree.getVariable());
    int mark = dialogue.mark();
    Known added = scan(tree.getExpression(), null);
    nameUnnamed(mark, variable);
    if (variable != null) {
      variables.put(
          variable, isString(variable.asType()) ? Known.joined(valueOf(variable), added) : null);
    }
    return null;
  }

  /** The variable stored into, or the array whose element is. */
  private VariableElement holder(Tree place) {
    return place instanceof ArrayAccessTree access
        ? holder(access.getExpression())
        : syntax.variable(place);
  }

  private Known assign(VariableElement variable, Tree expression) {
    Known value = named(variable, expression);
    if (variable != null) {
      // A counter or a flag does not keep its first value, and one pass cannot tell which it has.
      boolean lasts =
          value instanceof Known.Answer
              || value instanceof Known.Text && isString(variable.asType())
              || value instanceof Known.Check && origins.givenTo(variable).size() == 1;
      variables.put(variable, lasts ? stored(value) : null);
    }
    return value;
  }

  private static Known stored(Known value) {
    return value instanceof Known.Answer answer ? new Known.Answer(answer.ask(), false) : value;
  }

  /**
   * Evaluates an expression, and names what it reads or parses after the variable that it is for.
   */
  private Known named(VariableElement variable, Tree expression) {
    int mark = dialogue.mark();
    Known value = scan(expression, null);
    Ask ask =
        switch (value) {
          case Known.Answer answer -> answer.ask();
          case Known.Check check -> check.subject();
          case null, default -> null;
        };
    if (variable != null
        && (dialogue.since(mark).contains(ask)
            || value instanceof Known.Answer answer && answer.converted())) {
      ask.original().variable = Syntax.name(variable);
    }
    nameUnnamed(mark, variable);
    return value;
  }

  private void nameUnnamed(int mark, VariableElement variable) {
    for (Ask ask : dialogue.since(mark)) {
      if (ask.variable == null && variable != null) {
        ask.variable = Syntax.name(variable);
      }
    }
  }

  @Override
  public Known visitNewClass(NewClassTree tree, Void unused) {
    return call(syntax.call(tree));
  }

  @Override
  public Known visitMethodInvocation(MethodInvocationTree tree, Void unused) {
    return call(syntax.call(tree));
  }

  private Known call(Call call) {
    if (call == null) {
      return null;
    }
    int mark = dialogue.mark();
    Known receiver = scan(call.receiver(), null);
    boolean justRead = dialogue.mark() > mark;
    List<Known> args = arguments(call);
    Api.ReadKind kind = console.reads(call);
    if (ConsoleCalls.showsDialog(call)) {
      dialogue.print(Known.joined(args.get(ConsoleCalls.dialogMessage(call)), Known.Text.NEWLINE));
    } else if (console.prints(call)) {
      print(call, args);
    } else if (kind == null) {
      return syntax.declaration(call.method()) != null
          ? follow(call, args)
          : library(call, receiver, args, justRead);
    }
    return kind == null || dialogue.mark() >= MAX_ASKS ? null : ask(call, kind);
  }

  private List<Known> arguments(Call call) {
    boolean own = syntax.declaration(call.method()) != null;
    List<? extends VariableElement> parameters = call.method().getParameters();
    int mark = dialogue.mark();
    List<Known> args = new ArrayList<>();
    for (Tree argument : call.args()) {
      args.add(
          named(
              own ? parameters.get(Math.min(args.size(), parameters.size() - 1)) : null, argument));
    }
    if (call.name().matches("add|put|push|offer")) {
      nameUnnamed(mark, syntax.variable(call.receiver()));
    }
    return args;
  }

  private Known ask(Call call, Api.ReadKind kind) {
    Ask ask = dialogue.ask(kind, ConsoleCalls.leavesNewline(call));
    if (call.name().equals("lines")) {
      ask.loops.add(call);
      dialogue.readsToEnd = true;
    }
    // These dialogs give the number of a button, not the word that stands for it.
    return call.name().matches("show(Confirm|Option)Dialog") ? null : new Known.Answer(ask, false);
  }

  private void print(Call call, List<Known> args) {
    Known text =
        args.isEmpty() ? null : call.method().isVarArgs() ? format(call, args) : args.getFirst();
    dialogue.print(call.name().equals("println") ? Known.joined(text, Known.Text.NEWLINE) : text);
  }

  private static Known format(Call call, List<Known> args) {
    int pattern = isString(call.method().getParameters().getFirst().asType()) ? 0 : 1;
    return Known.formatted(args.get(pattern), args.subList(pattern + 1, args.size()));
  }

  private Known follow(Call call, List<Known> args) {
    List<ExecutableElement> candidates = syntax.implementations(call.method());
    if (candidates.isEmpty()) {
      return null;
    }
    ExecutableElement callee = candidates.getFirst();
    for (Frame frame : frames) {
      if (frame.method == callee) {
        // Calling itself to ask again is a loop by other means.
        dialogue.since(frame.mark).forEach(ask -> ask.loops.add(frame));
        return null;
      }
    }
    boolean matters =
        !effects.of(callee).isEmpty()
            || isString(callee.getReturnType())
            || args.stream().anyMatch(Known.Answer.class::isInstance);
    if (!matters || frames.size() >= MAX_CALL_DEPTH || callsFollowed++ >= MAX_CALLS) {
      return null;
    }
    List<? extends VariableElement> parameters = callee.getParameters();
    for (int i = 0; i < parameters.size(); i++) {
      variables.put(parameters.get(i), i < args.size() ? stored(args.get(i)) : null);
    }
    return trace(callee);
  }

  private Known library(Call call, Known receiver, List<Known> args, boolean justRead) {
    Known first = args.isEmpty() ? null : args.getFirst();
    if (call.exits()) {
      dialogue.jump(PROGRAM, Condition.ALWAYS);
    } else if (console.peeks(call)) {
      dialogue.readsToEnd = true;
      return new Known.Peek();
    } else if (call.name().matches("equals|equalsIgnoreCase|contentEquals")) {
      return Known.equal(receiver, first);
    } else if (call.is("java.lang.String", "format")) {
      return format(call, args);
    } else if (call.is("java.lang.String", "formatted")) {
      return Known.formatted(receiver, args);
    } else if (receiver instanceof Known.Answer answer && call.name().equals("charAt")) {
      if (justRead) {
        answer.ask().kind = Api.ReadKind.WORD;
      }
      return receiver;
    } else if (SAME_ANSWER.contains(call.name())) {
      return call.receiver() != null && !Syntax.is(call.method(), Modifier.STATIC)
          ? receiver
          : first;
    } else if (first instanceof Known.Answer answer
        && (call.constructs() || call.name().matches("parse.*|valueOf"))) {
      return parsed(call, answer);
    }
    return null;
  }

  private static Known parsed(Call call, Known.Answer answer) {
    Api.ReadKind kind =
        switch (call.owner()) {
          case "java.lang.Integer",
              "java.lang.Long",
              "java.lang.Short",
              "java.lang.Byte",
              "java.math.BigInteger" ->
              Api.ReadKind.INT;
          case "java.lang.Double", "java.lang.Float", "java.math.BigDecimal" ->
              Api.ReadKind.DECIMAL;
          case "java.lang.Boolean" -> Api.ReadKind.BOOL;
          default -> null;
        };
    Ask ask = answer.ask().original();
    if (kind != null && (ask.kind == Api.ReadKind.LINE || ask.kind == Api.ReadKind.WORD)) {
      ask.kind = kind;
      return new Known.Answer(ask, true);
    }
    return call.constructs() ? null : answer;
  }

  private static boolean isString(TypeMirror type) {
    return Syntax.className(type).equals("java.lang.String");
  }
}
