package hunch.service;

import com.sun.source.tree.Tree;

/** Recognises the library calls whose results differ from run to run. */
final class Chance {
  static final String GENERATOR = "java.util.random.RandomGenerator";

  private final Syntax syntax;
  private final Origins origins;

  Chance(Syntax syntax, Origins origins) {
    this.syntax = syntax;
    this.origins = origins;
  }

  boolean varies(Call call) {
    return readsClock(call) || drawsRandom(call);
  }

  /** Whether every generator that the expression can hold starts from a fixed seed. */
  boolean isSeeded(Tree generator) {
    return origins.any(generator, this::makesSeeded)
        && !origins.any(generator, tree -> makesGenerator(tree) && !makesSeeded(tree));
  }

  private static boolean readsClock(Call call) {
    return call.is("java.lang.System", "currentTimeMillis", "nanoTime")
        || call.is("java.util.Calendar", "getInstance")
        || call.owner().startsWith("java.time.")
            && call.name().matches("now|dateNow|system(UTC|DefaultZone)?")
        || call.args().isEmpty()
            && (call.is("java.util.Date", "<init>")
                || call.is("java.util.GregorianCalendar", "<init>"));
  }

  private boolean drawsRandom(Call call) {
    if (call.name().matches("next.*|ints|longs|doubles|generateSeed")
        && syntax.isA(Syntax.owner(call.method()).asType(), GENERATOR)) {
      return !isSeeded(call.receiver());
    }
    return call.is("java.lang.Math", "random")
        || call.is("java.lang.StrictMath", "random")
        || call.is("java.util.UUID", "randomUUID")
        || ConsoleCalls.isCourseClass(call, "StdRandom") && syntax.body(call.method()) == null
        || call.is("java.util.Collections", "shuffle")
            && (call.args().size() < 2 || !isSeeded(call.args().getLast()));
  }

  /** A method of the unit only passes on what something else has made. */
  private boolean makesGenerator(Tree tree) {
    Call call = syntax.call(tree);
    return call != null && (call.constructs() || syntax.declaration(call.method()) == null);
  }

  private boolean makesSeeded(Tree tree) {
    Call call = syntax.call(tree);
    return call != null
        && (call.is("java.util.Random", "<init>")
            || call.is("java.util.SplittableRandom", "<init>"))
        && call.args().size() == 1
        && !origins.any(call.args().getFirst(), this::holdsCall);
  }

  private boolean holdsCall(Tree seed) {
    return Syntax.flatten(seed).stream().anyMatch(part -> syntax.call(part) != null);
  }
}
