package hunch.service;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles mutants into the classes that differ from the unit's own. */
final class MutantCompiler {
  /** These keep a batch within the class file's limits on code size and line numbers. */
  private static final int MAX_REGION_CHARS = 120_000;

  private static final int MAX_BATCH_CHARS = 400_000;
  private static final int MAX_COPIES = 100;

  private final Javac javac;
  private final Javac.Input unit;
  private final Source target;
  private final Map<String, byte[]> originals;
  private final Map<String, byte[]> neighbours;
  private final Map<String, Map<String, byte[]>> compiled = new HashMap<>();

  MutantCompiler(Javac javac, UnitCompiler.Result result) {
    this.javac = javac;
    unit = result.input();
    target = unit.roots().getFirst();
    originals = result.output().classes();
    neighbours = new HashMap<>(originals);
    result.output().classesFrom(target.path()).forEach(neighbours::remove);
  }

  /** The changed classes of a mutant given to {@link #compile}, or null if it is not valid Java. */
  Map<String, byte[]> classesOf(Mutant mutant) {
    return compiled.get(mutant.id());
  }

  void compile(List<Mutant> mutants) {
    List<Mutant> waiting = new ArrayList<>();
    for (Mutant mutant : mutants) {
      if (mutant.region() == null) {
        compileAlone(mutant);
      } else {
        waiting.add(mutant);
      }
    }
    while (!waiting.isEmpty()) {
      compileTogether(takeBatch(waiting));
    }
  }

  private static List<Mutant> takeBatch(List<Mutant> waiting) {
    Map<Mutant.Region, Integer> copies = new HashMap<>();
    List<Mutant> batch = new ArrayList<>();
    int total = 0;
    for (Iterator<Mutant> each = waiting.iterator(); each.hasNext() && total < MAX_BATCH_CHARS; ) {
      Mutant mutant = each.next();
      int size = mutant.region().end() - mutant.region().start();
      int made = copies.getOrDefault(mutant.region(), 0);
      if (made < MAX_COPIES && made * size < MAX_REGION_CHARS) {
        copies.put(mutant.region(), made + 1);
        total += size;
        batch.add(mutant);
        each.remove();
      }
    }
    return batch;
  }

  private void compileTogether(List<Mutant> batch) {
    if (batch.size() <= 1) {
      batch.forEach(this::compileAlone);
      return;
    }
    VariantSource source = new VariantSource(target.text(), batch);
    Javac.Output output = recompile(source.text(), List.of());
    if (!output.failed()) {
      output.classes().forEach((name, bytes) -> cutMutants(name, bytes, source));
      return;
    }
    Map<Boolean, List<Mutant>> blamed =
        batch.stream()
            .collect(
                Collectors.partitioningBy(
                    mutant ->
                        output.diagnostics().stream()
                            .anyMatch(error -> source.mutantAt(error.line()) == mutant)));
    if (blamed.get(true).isEmpty()) {
      compileTogether(batch.subList(0, batch.size() / 2));
      compileTogether(batch.subList(batch.size() / 2, batch.size()));
    } else {
      blamed.get(true).forEach(this::compileAlone);
      compileTogether(blamed.get(false));
    }
  }

  private void cutMutants(String name, byte[] bytes, VariantSource source) {
    if (originals.containsKey(name)) {
      VariantClass variants = new VariantClass(bytes, originals.get(name), source::originalLine);
      variants.mutantIds().forEach(id -> compiled.put(id, Map.of(name, variants.cut(id))));
    }
  }

  private void compileAlone(Mutant mutant) {
    String text = mutant.edit().applyTo(target.text(), 0, target.text().length());
    Javac.Output output = recompile(text, mutant.sharers());
    Map<String, byte[]> changed = new TreeMap<>(output.classes());
    changed
        .entrySet()
        .removeIf(entry -> Arrays.equals(entry.getValue(), originals.get(entry.getKey())));
    if (!output.failed() && !changed.isEmpty()) {
      compiled.put(mutant.id(), changed);
    }
  }

  private Javac.Output recompile(String text, List<Source> others) {
    List<Source> roots = Stream.concat(Stream.of(target.withText(text)), others.stream()).toList();
    try {
      return javac.compile(new Javac.Input(roots, List.of(), neighbours, unit.classpath()));
    } catch (Refusal tooDeep) {
      return new Javac.Output(
          List.of(new Diagnostic(target.path(), 0, 0, "", tooDeep.getMessage())),
          Map.of(),
          Map.of());
    }
  }
}
