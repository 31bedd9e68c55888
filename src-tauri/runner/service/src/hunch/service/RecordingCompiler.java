package hunch.service;

import hunch.common.Channel;
import hunch.service.record.Instrumenter;
import java.util.List;
import java.util.Map;

/** Compiles a unit so that it tells the worker's recorder of all that it does. */
final class RecordingCompiler {
  /** {@code sites} is JSON in a string, since it is large and passes through Hunch unchanged. */
  record Instrumented(
      List<Diagnostic> diagnostics,
      Map<String, String> classes,
      List<String> files,
      String sites) {}

  private final Javac javac;
  private final UnitCompiler units;
  private final Recent<Javac.Input, Instrumented> recent = new Recent<>(2);

  RecordingCompiler(Javac javac, UnitCompiler units) {
    this.javac = javac;
    this.units = units;
  }

  Instrumented compile(Unit unit) {
    UnitCompiler.Result plain = units.compile(unit);
    if (plain.output().failed()) {
      return new Instrumented(plain.output().diagnostics(), null, null, null);
    }
    return recent.get(plain.input(), () -> instrument(plain.input()));
  }

  private Instrumented instrument(Javac.Input input) {
    Instrumenter.Done[] done = new Instrumenter.Done[1];
    Javac.Output output =
        javac.compile(input, syntax -> done[0] = Instrumenter.apply(syntax.task, syntax.files));
    if (output.failed()) {
      return new Instrumented(output.diagnostics(), null, null, null);
    }
    String sites = Channel.GSON.toJson(done[0].sites());
    return new Instrumented(List.of(), Service.base64(output.classes()), done[0].files(), sites);
  }
}
