package hunch.service;

import com.google.googlejavaformat.java.Formatter;
import com.google.googlejavaformat.java.FormatterException;
import com.google.googlejavaformat.java.JavaFormatterOptions;
import java.util.List;
import java.util.Map;

/** The requests of the editor, each about the target of a unit. */
final class EditorOps {
  record Request(String op, Unit unit, int offset, int indent, Renamer.Renaming renaming) {}

  record Answer(List<Diagnostic> diagnostics, Object found) {}

  private final Javac javac;

  EditorOps(Javac javac) {
    this.javac = javac;
  }

  Answer answer(Request request) {
    Unit unit = Service.required(request.unit(), "unit");
    Source target = unit.targetSource();
    if (request.offset() < 0 || request.offset() > target.text().length()) {
      throw new Refusal("The offset " + request.offset() + " is not in " + target.path() + ".");
    }
    return switch (request.op()) {
      case "complete" -> {
        Source marked = target.withText(Completions.marked(target.text(), request.offset()));
        yield found(javac.explore(input(unit, marked), it -> Completions.in(it, unit.sources())));
      }
      case "define" ->
          found(javac.explore(input(unit, target), it -> Definitions.at(it, request.offset())));
      case "rename" -> {
        Renamer.Renaming renaming = Service.required(request.renaming(), "renaming");
        yield found(javac.explore(input(unit, target), it -> Renamer.rename(it, renaming)));
      }
      default -> tidy(input(unit, target), request.indent());
    };
  }

  private Answer tidy(Javac.Input input, int indent) {
    List<Diagnostic> errors = javac.parse(input);
    if (!errors.isEmpty()) {
      return new Answer(errors, null);
    }
    JavaFormatterOptions options =
        JavaFormatterOptions.builder()
            .style(indent > 2 ? JavaFormatterOptions.Style.AOSP : JavaFormatterOptions.Style.GOOGLE)
            .formatJavadoc(false)
            .build();
    try {
      return found(new Formatter(options).formatSource(input.roots().getFirst().text()));
    } catch (FormatterException unusual) {
      throw new Refusal(
          "Hunch cannot format this file, and left it as it is: " + unusual.getMessage());
    }
  }

  private static Answer found(Object found) {
    return new Answer(List.of(), found);
  }

  private static Javac.Input input(Unit unit, Source target) {
    return new Javac.Input(
        List.of(target), unit.nearestFirst(), Map.of(), Classpath.of(unit.classpath()));
  }
}
