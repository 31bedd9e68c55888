package hunch.service;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;

/** What each method may do, itself or through anything in the unit that it calls. */
final class Effects {
  private final Syntax syntax;
  private final Origins origins;
  private final ConsoleCalls console;
  private final Map<Element, Set<Api.Effect>> effects = new HashMap<>();
  private final Map<Element, Set<Element>> callers = new HashMap<>();

  Effects(Syntax syntax, Origins origins, ConsoleCalls console) {
    this.syntax = syntax;
    this.origins = origins;
    this.console = console;
    Map<Element, Set<Api.Effect>> own = new HashMap<>();
    for (Element element : syntax.declared()) {
      if (element instanceof ExecutableElement method) {
        own.put(method, scan(method));
      }
    }
    own.forEach((method, found) -> found.forEach(effect -> spread(method, effect)));
  }

  /** Everything except {@code mutates}, which {@link Changes} finds. */
  Set<Api.Effect> of(Element method) {
    return effects.getOrDefault(method, Set.of());
  }

  private Set<Api.Effect> scan(ExecutableElement method) {
    Set<Api.Effect> found = EnumSet.noneOf(Api.Effect.class);
    for (Tree tree : codeOf(method)) {
      Call call = syntax.call(tree);
      if (call != null) {
        addEffects(call, found);
        for (ExecutableElement callee : syntax.implementations(call.method())) {
          callers.computeIfAbsent(callee, _ -> new HashSet<>()).add(method);
        }
      }
    }
    return found;
  }

  /** A constructor also runs its class's instance initialisers. */
  private List<Tree> codeOf(ExecutableElement method) {
    List<Tree> code = Syntax.flatten(syntax.body(method));
    if (method.getKind() == ElementKind.CONSTRUCTOR) {
      for (Tree member :
          ((ClassTree) syntax.declaration(method).getParentPath().getLeaf()).getMembers()) {
        if (member instanceof BlockTree block && !block.isStatic()
            || member instanceof VariableTree
                && !Syntax.is(syntax.element(member), Modifier.STATIC)) {
          code.addAll(Syntax.flatten(member));
        }
      }
    }
    return code;
  }

  private void addEffects(Call call, Set<Api.Effect> found) {
    if (console.prints(call) || call.is("java.lang.Throwable", "printStackTrace")) {
      found.add(Api.Effect.PRINTS);
    }
    if (console.reads(call) != null || console.peeks(call)) {
      found.add(Api.Effect.READS);
    }
    if (call.exits()) {
      found.add(Api.Effect.EXITS);
    }
    if (ConsoleCalls.showsDialog(call)) {
      found.add(Api.Effect.DIALOGS);
    }
    if (readsClock(call) || drawsRandom(call)) {
      found.add(Api.Effect.VARIES);
    }
  }

  private static boolean readsClock(Call call) {
    return call.is("java.lang.System", "currentTimeMillis", "nanoTime")
        || call.is("java.util.Calendar", "getInstance")
        || call.name().equals("now") && call.owner().startsWith("java.time.")
        || call.args().isEmpty()
            && (call.is("java.util.Date", "<init>")
                || call.is("java.util.GregorianCalendar", "<init>"));
  }

  private boolean drawsRandom(Call call) {
    if (call.name().matches("next.*|ints|longs|doubles")
        && syntax.isA(Syntax.owner(call.method()).asType(), "java.util.random.RandomGenerator")) {
      return !origins.any(call.receiver(), this::isSeeded);
    }
    return call.is("java.lang.Math", "random")
        || call.is("java.util.UUID", "randomUUID")
        || call.is("java.util.Collections", "shuffle")
            && !origins.any(call.args().isEmpty() ? null : call.args().getLast(), this::isSeeded);
  }

  private boolean isSeeded(Tree tree) {
    Call call = syntax.call(tree);
    return call != null
        && call.is("java.util.Random", "<init>")
        && call.args().size() == 1
        && syntax.call(call.args().getFirst()) == null;
  }

  private void spread(Element origin, Api.Effect effect) {
    Deque<Element> pending = new ArrayDeque<>(List.of(origin));
    while (!pending.isEmpty()) {
      Element method = pending.pop();
      if (effects.computeIfAbsent(method, _ -> EnumSet.noneOf(Api.Effect.class)).add(effect)) {
        pending.addAll(callers.getOrDefault(method, Set.of()));
      }
    }
  }
}
