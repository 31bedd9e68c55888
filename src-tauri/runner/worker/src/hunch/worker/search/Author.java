package hunch.worker.search;

import java.util.ArrayList;
import java.util.List;

/** Writes scripts about one target: the objects that it needs, some calls first, a look after. */
final class Author {
  private static final int MOST_STEPS = 10;

  private final Api api;
  private final Target target;
  private final Inventor inventor;

  Author(Api api, Target target, Inventor inventor) {
    this.api = api;
    this.target = target;
    this.inventor = inventor;
  }

  /** Constructors, or where a test can use none, static methods that give such an object. */
  static List<Member> makersOf(String name, Api api) {
    List<Member> constructors = api.constructorsFor(name);
    Api.Declared type = api.find(name);
    if (type == null || !constructors.isEmpty() && !constructors.getFirst().hidden) {
      return constructors;
    }
    List<Member> factories =
        type.methods.stream()
            .filter(method -> method.isStatic && !method.hidden && method.returns.isClass(name))
            .filter(method -> hasPlainParameters(method, api))
            .toList();
    return factories.isEmpty() ? constructors : factories;
  }

  Script write() {
    List<Script.Step> steps = new ArrayList<>();
    Member member = target.member();
    Action focus =
        switch (target.role()) {
          case PROGRAM -> Action.run(member, programArguments());
          case CONSTRUCTOR -> Action.let(member.returns, inventor.construct(member, 0));
          default -> {
            Integer on = member.isStatic ? null : addObject(member.owner, steps);
            yield Action.call(on, member, arguments(member, steps, true));
          }
        };
    steps.add(new Script.Step(focus, 1));
    Script script = new Script(List.of(), steps, steps.size() - 1);
    while (target.role() != Target.Role.PROGRAM && inventor.chance(0.55)) {
      script = withAnotherCall(script);
    }
    return withAnotherLook(script);
  }

  /** One more call before the focus, of a method that changes something. */
  Script withAnotherCall(Script script) {
    if (script.steps().size() >= MOST_STEPS) {
      return script;
    }
    int at = inventor.chance(0.7) ? script.focus() : inventor.below(script.focus() + 1);
    List<Script.Step> before = new ArrayList<>(script.steps().subList(0, at));
    List<Action> calls = new ArrayList<>();
    for (int step = -1; step < at; step++) {
      Api.Declared type = step < 0 ? target.owner() : classOf(script.action(step));
      for (Member method : type == null ? List.<Member>of() : type.methods) {
        if (method.may("mutates")
            && !method.hidden
            && method.isStatic == step < 0
            && (step >= 0 || api.staticState)
            && hasPlainParameters(method, api)) {
          calls.add(Action.call(step < 0 ? null : step, method, List.of()));
        }
      }
    }
    if (calls.isEmpty()) {
      return script;
    }
    Action call = inventor.any(calls);
    return script.inserting(at, call.withInputs(arguments(call.method(), before, false)));
  }

  /** Replaces the step after the focus, which shows what the focus did to an object. */
  Script withAnotherLook(Script full) {
    Script script = full.endsAtFocus() ? full : full.without(full.steps().size() - 1);
    Action focus = script.last();
    List<Action> looks = new ArrayList<>();
    addLooks(looks, script.focus(), classOf(focus));
    JavaType returns = focus.returns();
    if (looks.isEmpty() && returns.is("class") && returns.name().startsWith("java.time.")
        || returns.isClass("java.util.Optional")) {
      looks.add(Action.call(script.focus(), toStringOf(returns), List.of()));
    }
    boolean givesObject = !looks.isEmpty();
    if (focus.member().may("mutates") || !focus.member().changes.isEmpty()) {
      for (int step = 0; step < script.focus(); step++) {
        if (focus.uses(step)) {
          addLooks(looks, step, classOf(script.action(step)));
        }
      }
      if (focus.on() == null && api.staticState && focus.main() == null) {
        addLooks(looks, null, target.owner());
      }
    }
    boolean showsItself = !givesObject && !returns.is("void") || focus.member().may("prints");
    if (looks.isEmpty() || inventor.chance(showsItself ? 0.5 : 0.05)) {
      return script;
    }
    Action look = inventor.any(looks);
    List<Script.Step> steps = new ArrayList<>(script.steps());
    if (look.method() != null) {
      look = look.withInputs(arguments(look.method(), steps, false));
    }
    steps.add(new Script.Step(look, 1));
    return new Script(script.typed(), steps, script.focus());
  }

  private void addLooks(List<Action> looks, Integer on, Api.Declared type) {
    if (type == null) {
      return;
    }
    int before = looks.size();
    for (Member method : type.methods) {
      boolean shows = !method.returns.is("void") || method.may("prints");
      if (shows
          && !method.hidden
          && method.isStatic == (on == null)
          && !method.name.equals("hashCode")
          && !method.may("reads")
          && (!method.may("mutates") && method.params.isEmpty() || inventor.chance(0.3))
          && hasPlainParameters(method, api)) {
        looks.add(Action.call(on, method, List.of()));
      }
    }
    boolean hasGetters = looks.size() > before;
    for (Member field : type.fields) {
      if (field.isStatic == (on == null)
          && (!field.hidden || !hasGetters && inventor.chance(0.2))) {
        looks.add(Action.read(on, field));
      }
    }
  }

  private static Member toStringOf(JavaType type) {
    Member method = new Member();
    method.owner = type.name();
    method.name = "toString";
    method.returns = JavaType.STRING;
    return method;
  }

  private List<Value> programArguments() {
    List<Value> args = new ArrayList<>();
    Api.Program program = target.owner().program;
    if (program.usesArgs()) {
      int named = program.argNames() == null ? 0 : program.argNames().size();
      for (int left = named > 0 && inventor.chance(0.7) ? named : inventor.below(5);
          left > 0;
          left--) {
        args.add(inventor.make(Slot.LINE, ""));
      }
    }
    return args;
  }

  /** With {@code addsSteps}, an object may get a step of its own, so that calls can change it. */
  private List<Value> arguments(Member member, List<Script.Step> steps, boolean addsSteps) {
    List<Value> args = new ArrayList<>();
    for (Member.Param param : member.params) {
      JavaType type = param.type();
      String wanted = !type.is("class") ? null : type.isOpen() ? member.owner : type.name();
      boolean isOurs =
          wanted != null
              && !makersOf(wanted, api).isEmpty()
              && (!type.isOpen() || member.name.equals("equals"));
      List<Integer> existing = new ArrayList<>();
      for (int step = 0; isOurs && step < steps.size(); step++) {
        Action earlier = steps.get(step).action();
        if (earlier.value() != null && api.isA(earlier.returns().name(), wanted)) {
          existing.add(step);
        }
      }
      if (!existing.isEmpty() && inventor.chance(0.15)) {
        args.add(Value.ofEarlier(inventor.any(existing)));
      } else if (isOurs && addsSteps && inventor.chance(0.7)) {
        args.add(Value.ofEarlier(addObject(wanted, steps)));
      } else {
        args.add(inventor.make(type, param.name()));
      }
    }
    return args;
  }

  private int addObject(String name, List<Script.Step> steps) {
    Action action;
    if (api.find(name).kind.equals("enum")) {
      JavaType type = new JavaType("enum", null, null, null, null, name, null, null);
      action = Action.let(type, inventor.make(type, ""));
    } else {
      Member maker = inventor.any(makersOf(name, api));
      action =
          api.constructorsFor(name).contains(maker)
              ? Action.let(maker.returns, inventor.construct(maker, 0))
              : Action.call(null, maker, arguments(maker, steps, false));
    }
    steps.add(new Script.Step(action, 1));
    return steps.size() - 1;
  }

  private Api.Declared classOf(Action action) {
    return action.returns().is("class") ? api.find(action.returns().name()) : null;
  }

  private static boolean hasPlainParameters(Member member, Api api) {
    for (Member.Param param : member.params) {
      if (!Inventor.canMake(param.type(), api)) {
        return false;
      }
    }
    return true;
  }
}
