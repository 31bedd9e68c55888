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
    List<String> dataFiles) {
  public Code {
    Objects.requireNonNull(classes, "classes");
    targetClasses = Objects.requireNonNullElse(targetClasses, List.of());
    classpath = Objects.requireNonNullElse(classpath, List.of());
    dataFiles = Objects.requireNonNullElse(dataFiles, List.of());
  }
}
