package hunch.worker;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The student's compiled code, as a request carries it. */
public record Code(
    Map<String, String> classes,
    List<String> targetClasses,
    List<String> classpath,
    String project,
    List<String> dataFiles,
    Map<String, String> sources) {
  public Code {
    Objects.requireNonNull(classes, "classes");
    targetClasses = Objects.requireNonNullElse(targetClasses, List.of());
    classpath = Objects.requireNonNullElse(classpath, List.of());
    dataFiles = Objects.requireNonNullElse(dataFiles, List.of());
    sources = Objects.requireNonNullElse(sources, Map.of());
  }

  Code(
      Map<String, String> classes,
      List<String> targetClasses,
      List<String> classpath,
      String project,
      List<String> dataFiles) {
    this(classes, targetClasses, classpath, project, dataFiles, null);
  }

  Code withoutTargets() {
    return new Code(classes, null, classpath, project, dataFiles, sources);
  }
}
