package hunch.service;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Plants one small bug at a time in copies of the target's classes. */
final class BugPlanter {
  record Bug(
      String id,
      int line,
      String method,
      String change,
      String before,
      String after,
      List<Integer> reach,
      Map<String, String> classes) {}

  record Planted(List<Diagnostic> diagnostics, List<Bug> bugs, int planted) {}

  /** What fits in one frame once it is in base64. */
  private static final int MAX_CLASS_BYTES = 32 << 20;

  private final Javac javac;
  private final UnitCompiler units;

  BugPlanter(Javac javac, UnitCompiler units) {
    this.javac = javac;
    this.units = units;
  }

  Planted plant(Unit unit, int limit, IntPredicate isWantedLine) {
    UnitCompiler.Result code = units.compile(unit);
    if (code.output().failed()) {
      return new Planted(code.output().diagnostics(), List.of(), 0);
    }
    List<Mutant> mutants = new ArrayList<>();
    javac.inspect(code.input(), syntax -> mutants.addAll(MutantFinder.in(syntax)));
    mutants.removeIf(mutant -> !isWantedLine.test(mutant.line()));

    int wanted = Math.min(limit, mostThatFit(code.output(), unit.target()));
    MutantCompiler compiler = new MutantCompiler(javac, code);
    Sampler sampler = new Sampler(mutants);
    int valid = 0;
    int invalid = 0;
    while (valid < wanted && !sampler.isEmpty()) {
      List<Mutant> drawn = sampler.draw(wanted - valid);
      compiler.compile(drawn);
      int failed =
          (int) drawn.stream().filter(mutant -> compiler.classesOf(mutant) == null).count();
      valid += drawn.size() - failed;
      invalid += failed;
    }
    List<Bug> bugs =
        mutants.stream()
            .filter(mutant -> compiler.classesOf(mutant) != null)
            .map(mutant -> bug(mutant, compiler.classesOf(mutant)))
            .toList();
    return new Planted(List.of(), bugs, mutants.size() - invalid);
  }

  private static int mostThatFit(Javac.Output output, String target) {
    int largest =
        output.classesFrom(target).stream()
            .mapToInt(name -> output.classes().get(name).length)
            .max()
            .orElse(1);
    return MAX_CLASS_BYTES / largest;
  }

  private static Bug bug(Mutant mutant, Map<String, byte[]> classes) {
    return new Bug(
        mutant.id(),
        mutant.line(),
        mutant.method(),
        mutant.edit().change(),
        mutant.before(),
        mutant.after(),
        mutant.reach(),
        Service.base64(classes));
  }
}
