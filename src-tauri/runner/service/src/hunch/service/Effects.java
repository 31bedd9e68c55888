package hunch.service;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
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
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** What each method may do, itself or through anything in the unit that it calls. */
final class Effects {
  private final Syntax syntax;
  private final ConsoleCalls console;
  private final Chance chance;
  private final List<ExecutableElement> tasks;
  private final Map<Element, Set<Api.Effect>> effects = new HashMap<>();

  /** By method its callers, and by field those that use it. */
  private final Map<Element, Set<Element>> users = new HashMap<>();

  Effects(Syntax syntax, Origins origins, ConsoleCalls console) {
    this.syntax = syntax;
    this.console = console;
    chance = new Chance(syntax, origins);
    tasks = Threads.tasksIn(syntax);
    Map<Element, Set<Api.Effect>> own = new HashMap<>();
    for (Element element : syntax.declared()) {
      if (element instanceof ExecutableElement || element.getKind() == ElementKind.FIELD) {
        own.put(element, scan(element));
      }
    }
    own.forEach((member, found) -> found.forEach(effect -> spread(member, effect)));
    for (VariableElement field : ElementFilter.fieldsIn(syntax.declared())) {
      // A random first value is drawn once, however often the field is used.
      if (Syntax.is(field, Modifier.STATIC) && of(field).contains(Api.Effect.VARIES)) {
        spread(field, Api.Effect.REMEMBERS);
      }
    }
    StaticState.changedIn(syntax, chance).forEach(field -> spread(field, Api.Effect.REMEMBERS));
  }

  /** Everything except {@code mutates}, which {@link Changes} finds. */
  Set<Api.Effect> of(Element member) {
    return effects.getOrDefault(member, Set.of());
  }

  private Set<Api.Effect> scan(Element member) {
    Set<Api.Effect> found = EnumSet.noneOf(Api.Effect.class);
    List<Element> used = new ArrayList<>();
    for (Tree tree : codeOf(member)) {
      Call call = syntax.call(tree);
      VariableElement variable = syntax.variable(tree);
      if (call != null) {
        addEffects(call, found);
        used.addAll(syntax.implementations(call.method()));
        if (Threads.starts(syntax, call)) {
          found.add(Api.Effect.THREADS);
          used.addAll(tasks);
        }
      } else if (variable != null && variable.getKind() == ElementKind.FIELD) {
        used.add(variable);
      }
    }
    used.forEach(each -> users.computeIfAbsent(each, _ -> new HashSet<>()).add(member));
    return found;
  }

  /**
   * A constructor also runs its class's instance initialisers. A field's code is what gives it its
   * first value, which may be a lambda that runs later.
   */
  private List<Tree> codeOf(Element member) {
    boolean isField = member.getKind() == ElementKind.FIELD;
    List<Tree> code = Syntax.flatten(isField ? syntax.initializer(member) : syntax.body(member));
    if (member.getKind() == ElementKind.METHOD) {
      return code;
    }
    for (Tree part :
        ((ClassTree) syntax.declaration(member).getParentPath().getLeaf()).getMembers()) {
      boolean runs =
          switch (part) {
            case BlockTree block when isField ->
                block.isStatic()
                    && Syntax.flatten(block).stream()
                        .map(syntax::variable)
                        .anyMatch(member::equals);
            case BlockTree block -> !block.isStatic();
            case VariableTree _ -> !isField && !Syntax.is(syntax.element(part), Modifier.STATIC);
            default -> false;
          };
      if (runs) {
        code.addAll(Syntax.flatten(part));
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
    if (chance.varies(call)) {
      found.add(Api.Effect.VARIES);
    }
  }

  private void spread(Element origin, Api.Effect effect) {
    // To use a field is not to print or read again what its initialiser did.
    boolean passesFields =
        Set.of(Api.Effect.VARIES, Api.Effect.THREADS, Api.Effect.REMEMBERS).contains(effect);
    Deque<Element> pending = new ArrayDeque<>(List.of(origin));
    while (!pending.isEmpty()) {
      Element member = pending.pop();
      if ((passesFields || member instanceof ExecutableElement)
          && effects.computeIfAbsent(member, _ -> EnumSet.noneOf(Api.Effect.class)).add(effect)) {
        pending.addAll(users.getOrDefault(member, Set.of()));
      }
    }
  }
}
