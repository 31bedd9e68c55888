package hunch.service;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The target's text holding many mutants at once, each in a copy of its region: {@code if
 * ("hunch-bug:ID".isEmpty()) { mutant } else { original }}. It is compiled but never run.
 */
final class VariantSource {
  static final String MARKER = "hunch-bug:";

  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

  /** Where a line came from. The mutant is null outside the copies. */
  private record Line(int original, Mutant mutant) {}

  private final String original;
  private final StringBuilder text = new StringBuilder();
  private final List<Line> lines = new ArrayList<>(List.of(new Line(1, null)));

  VariantSource(String original, List<Mutant> mutants) {
    this.original = original;
    Map<Mutant.Region, List<Mutant>> byRegion =
        new TreeMap<>(Comparator.comparing(Mutant.Region::start));
    mutants.forEach(
        mutant -> byRegion.computeIfAbsent(mutant.region(), _ -> new ArrayList<>()).add(mutant));
    int done = 0;
    for (var entry : byRegion.entrySet()) {
      append(original.substring(done, entry.getKey().start()));
      appendVariants(entry.getKey(), entry.getValue());
      done = entry.getKey().end();
    }
    append(original.substring(done));
  }

  String text() {
    return text.toString();
  }

  int originalLine(int line) {
    return lines.get(line - 1).original();
  }

  /** The mutant whose copy a line is in, or null. */
  Mutant mutantAt(int line) {
    return line >= 1 && line <= lines.size() ? lines.get(line - 1).mutant() : null;
  }

  private void appendVariants(Mutant.Region region, List<Mutant> mutants) {
    int firstLine = lines.getLast().original();
    text.append(region.statements() ? " " : "(");
    for (Mutant mutant : mutants) {
      String selector = "\"" + MARKER + mutant.id() + "\".isEmpty()";
      text.append(region.statements() ? "if (" + selector + ") {" : selector + " ?");
      startLine(firstLine, mutant);
      append(mutant.edit().applyTo(original, region.start(), region.end()));
      text.append(region.statements() ? "} else " : " : ");
      startLine(firstLine, null);
    }
    text.append(region.statements() ? "{" : "");
    append(original.substring(region.start(), region.end()));
    text.append(region.statements() ? "}" : ")");
  }

  private void startLine(int originalLine, Mutant mutant) {
    text.append('\n');
    lines.add(new Line(originalLine, mutant));
  }

  private void append(String code) {
    text.append(code);
    for (Matcher ends = LINE_END.matcher(code); ends.find(); ) {
      lines.add(new Line(lines.getLast().original() + 1, lines.getLast().mutant()));
    }
  }
}
