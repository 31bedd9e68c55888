package hunch.service;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Compiles tests against the classes of a unit and of the helpers, which rarely change. */
final class TestCompiler {
  private final Javac javac;
  private final UnitCompiler units;
  private final Recent<Javac.Input, Javac.Output> recentHelpers = new Recent<>(16);

  TestCompiler(Javac javac, UnitCompiler units) {
    this.javac = javac;
    this.units = units;
  }

  Javac.Output compile(Unit unit, List<Source> tests, List<Source> helpers) {
    UnitCompiler.Result code = units.compile(unit);
    if (code.output().failed()) {
      return code.output();
    }
    Classpath classpath = code.input().classpath();
    Javac.Output support = compileHelpers(new Javac.Input(helpers, List.of(), Map.of(), classpath));
    if (support.failed() || tests.isEmpty()) {
      return support;
    }
    Map<String, byte[]> compiled = union(code.output().classes(), support.classes());
    Javac.Output output =
        javac.compile(new Javac.Input(tests, code.input().available(), compiled, classpath));
    return new Javac.Output(
        output.diagnostics(), union(support.classes(), output.classes()), output.sourcePaths());
  }

  private Javac.Output compileHelpers(Javac.Input input) {
    return input.roots().isEmpty()
        ? Javac.Output.EMPTY
        : recentHelpers.get(input, () -> javac.compile(input));
  }

  private static Map<String, byte[]> union(Map<String, byte[]> first, Map<String, byte[]> second) {
    Map<String, byte[]> both = new TreeMap<>(first);
    both.putAll(second);
    return both;
  }
}
