package hunch.worker.search;

import hunch.worker.TrialHost;
import hunch.worker.search.Goals.Kind;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;

/** One loaded copy of the code, with or without a bug, on which scripts are tried. */
final class Copy {
  private static final long STEPS_TO_INITIALISE = 5_000_000;

  /** Makes up a line when the code asks for more than the script has. Null ends the input. */
  interface Typist {
    Value nextLine(Trial soFar, int linesTyped);
  }

  private final TrialHost host;
  private final Api api;
  private final Goals goals;
  private final ClassLoader loader;
  private final Reflector reflector;
  private final Trace trace;
  private final List<Method> resets = new ArrayList<>();
  private boolean isInitialised;
  private boolean mayHaveChanged;

  Copy(TrialHost host, Api api, Goals goals, List<Site> sites, ClassLoader loader) {
    this.host = host;
    this.api = api;
    this.goals = goals;
    this.loader = loader;
    reflector = new Reflector(api, loader);
    trace = new Trace(sites);
  }

  Trial run(Script script, long steps) {
    return run(script, steps, (soFar, linesTyped) -> null);
  }

  Trial run(Script script, long steps, Typist typist) {
    Trial trial = new Trial();
    trial.script = script;
    List<Value> typed = new ArrayList<>();
    boolean[] inputEnded = {false};
    Supplier<String> keyboard =
        () -> {
          trial.transcript.addAll(host.transcript());
          int at = typed.size();
          Value line =
              at < script.typed().size()
                  ? script.typed().get(at)
                  : inputEnded[0] ? null : typist.nextLine(trial, at);
          inputEnded[0] = line == null;
          if (line == null) {
            return null;
          }
          typed.add(line);
          return line.is("bool") ? line.value().toString() : line.text();
        };
    trial.ending =
        host.run(loader, keyboard, trace, STEPS_TO_INITIALISE, () -> perform(trial, steps));
    if (trial.ending.ranOn() && !trial.goals.isEmpty()) {
      trial.goals.getLast().clear(goals.named(Kind.RETURNS, "returns"));
      trial.goals.getLast().set(goals.named(Kind.ENDLESS, "never ends"));
    }
    trial.lines = trace.lines;
    trial.script = script.withTyped(typed);
    return trial;
  }

  private void perform(Trial trial, long steps) throws Throwable {
    Script script = trial.script;
    try {
      startAfresh();
    } finally {
      trace.lines = new BitSet();
    }
    host.allowSteps(steps);
    Object[] results = new Object[script.steps().size()];
    for (int at = 0; at < results.length; at++) {
      trial.step = at;
      Action action = script.action(at);
      Member member = action.member();
      boolean isLast = at == results.length - 1;
      mayHaveChanged |= member != null && !List.of("prints").containsAll(member.effects);
      mayHaveChanged |= action.value() != null || action.main() != null;
      BitSet did = new BitSet();
      trial.goals.add(did);
      int heard = trial.transcript.size();
      try {
        for (int time = 0; time < script.steps().get(at).times(); time++) {
          results[at] = performOnce(trial, action, results, did);
        }
      } finally {
        trial.transcript.addAll(host.transcript());
      }
      if (isLast) {
        trial.result = Snapshot.of(results[at]);
      } else if (member == null || !member.may("reads")) {
        // A test listens only to its last step, and to those that read.
        trial.transcript.subList(heard, trial.transcript.size()).clear();
      }
    }
  }

  private Object performOnce(Trial trial, Action action, Object[] results, BitSet did)
      throws Throwable {
    Object receiver = action.on() == null ? null : results[action.on()];
    Member method = action.method();
    Object[] arguments =
        method == null ? null : reflector.arguments(method, action.args(), results);
    trace.startCall();
    Object result = null;
    try {
      switch (action.kind()) {
        case "let" -> result = reflector.make(action.value(), action.type(), results);
        case "call" -> result = reflector.call(method, receiver, arguments);
        case "field" -> result = reflector.read(action.field(), receiver);
        default -> reflector.runProgram(action.main(), action.inputs());
      }
      did.set(goals.named(Kind.RETURNS, "returns"));
    } catch (Exception | AssertionError thrown) {
      did.set(goals.named(Kind.EXCEPTION, "throws " + thrown.getClass().getName()));
      throw thrown;
    } catch (StackOverflowError thrown) {
      did.set(goals.named(Kind.OVERFLOW, "throws " + Runaways.OVERFLOW));
      throw thrown;
    } catch (Error ended) {
      // System.exit is one way for a program to finish. Any other such trial is thrown away.
      did.set(goals.named(Kind.RETURNS, "returns"));
      throw ended;
    } finally {
      did.or(trace.goals());
      noteInputs(action, did);
      if (trial.step == trial.script.focus()) {
        trial.comparisons = trace.comparisons();
      }
    }
    if (result instanceof Boolean truth) {
      did.set(goals.named(Kind.PATH, truth ? "gives true" : "gives false"));
    }
    if (method != null && trial.step == results.length - 1) {
      method.changes.forEach(at -> trial.argumentsAfter.put(at, Snapshot.of(arguments[at])));
    }
    return result;
  }

  private void noteInputs(Action action, BitSet did) {
    for (Value input : action.inputs()) {
      if (input.isEmpty()) {
        did.set(goals.named(Kind.EMPTY, "empty"));
      } else if (input.is("number") && input.number() <= 0) {
        boolean isZero = input.number() == 0;
        did.set(goals.named(isZero ? Kind.ZERO : Kind.NEGATIVE, isZero ? "zero" : "negative"));
      }
    }
  }

  private void startAfresh() throws Throwable {
    if (!isInitialised) {
      isInitialised = true;
      for (Api.Declared type : api.classes) {
        if (type.inTarget) {
          Class.forName(type.binaryName, true, loader);
        }
      }
    } else if (api.staticState && mayHaveChanged) {
      while (resets.size() < trace.initialised.size()) {
        resets.add(trace.initialised.get(resets.size()).getDeclaredMethod(Quickener.RESET));
      }
      for (Method reset : resets) {
        Reflector.invoke(reset, null, new Object[0]);
      }
    }
    mayHaveChanged = false;
    host.transcript();
  }
}
