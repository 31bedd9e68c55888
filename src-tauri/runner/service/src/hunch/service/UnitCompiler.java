package hunch.service;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Compiles a unit with as many of its optional sources as will compile. */
final class UnitCompiler {
  /** The target is the first root of {@code input}. There is no API if the output failed. */
  record Result(Javac.Input input, Javac.Output output, Api api) {}

  private record Key(Unit unit, Classpath classpath) {}

  private final Javac javac;
  private final Recent<Key, Result> recent = new Recent<>(4);

  UnitCompiler(Javac javac) {
    this.javac = javac;
  }

  Result compile(Unit unit) {
    Key key = new Key(unit, Classpath.of(unit.classpath()));
    return recent.get(key, () -> withWorkingOptionals(key));
  }

  private Result withWorkingOptionals(Key key) {
    List<Source> optional = key.unit().optionalSources();
    if (optional.isEmpty()) {
      return attempt(key, optional);
    }
    return tryWith(key, optional)
        .orElseGet(
            () -> {
              Result alone = attempt(key, List.of());
              return alone.output().failed() ? alone : addByHalves(key, alone, optional);
            });
  }

  /**
   * An error may lie in a file that an optional source merely uses, so blame cannot be read off.
   */
  private Result addByHalves(Key key, Result working, List<Source> suspects) {
    if (suspects.size() == 1) {
      return working;
    }
    int middle = suspects.size() / 2;
    Result best = working;
    for (List<Source> half :
        List.of(suspects.subList(0, middle), suspects.subList(middle, suspects.size()))) {
      List<Source> optional =
          Stream.concat(best.input().roots().stream().skip(1), half.stream()).toList();
      Optional<Result> larger = tryWith(key, optional);
      best = larger.isPresent() ? larger.get() : addByHalves(key, best, half);
    }
    return best;
  }

  private Optional<Result> tryWith(Key key, List<Source> optional) {
    try {
      return Optional.of(attempt(key, optional)).filter(result -> !result.output().failed());
    } catch (Refusal tooDeep) {
      return Optional.empty();
    }
  }

  private Result attempt(Key key, List<Source> optional) {
    Unit unit = key.unit();
    List<Source> roots = Stream.concat(Stream.of(unit.targetSource()), optional.stream()).toList();
    Javac.Input input = new Javac.Input(roots, unit.nearestFirst(), Map.of(), key.classpath());
    Api[] api = new Api[1];
    Javac.Output output = javac.compile(input, syntax -> api[0] = new ApiReader(syntax).read());
    return new Result(input, output, api[0]);
  }
}
