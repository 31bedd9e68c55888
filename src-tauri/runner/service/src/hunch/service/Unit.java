package hunch.service;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The file under test and what it may need. */
record Unit(String target, List<Source> sources, List<String> optional, List<String> classpath) {
  Unit {
    sources = Objects.requireNonNullElse(sources, List.of());
    optional = Objects.requireNonNullElse(optional, List.of());
    classpath = Objects.requireNonNullElse(classpath, List.of());
  }

  Source targetSource() {
    return sources.stream()
        .filter(source -> source.path().equals(target))
        .findFirst()
        .orElseThrow(() -> new Refusal("The target " + target + " is not among the sources."));
  }

  List<Source> optionalSources() {
    Set<String> paths = new HashSet<>(optional);
    paths.remove(target);
    return sources.stream().filter(source -> paths.contains(source.path())).toList();
  }

  /** The first to declare a type supplies it, so the target's own folder goes first. */
  List<Source> nearestFirst() {
    String folder = targetSource().folder();
    return sources.stream()
        .sorted(Comparator.comparing(source -> !source.folder().equals(folder)))
        .toList();
  }
}
