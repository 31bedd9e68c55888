package hunch.worker;

import java.lang.reflect.AnnotatedElement;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Passes through the guard the files that JUnit opens for a test, since JUnit is not rewritten. */
final class AnnotatedFiles implements TestExecutionListener {
  @Override
  public void executionStarted(TestIdentifier test) {
    if (!test.isContainer()) {
      return;
    }
    AnnotatedElement annotated =
        switch (test.getSource().orElse(null)) {
          case MethodSource method -> method.getJavaMethod();
          case ClassSource type -> type.getJavaClass();
          case null, default -> null;
        };
    if (annotated == null) {
      return;
    }
    for (CsvFileSource source :
        AnnotationSupport.findRepeatableAnnotations(annotated, CsvFileSource.class)) {
      for (String file : source.files()) {
        FileGuard.check(Run.current(), "java/io/FileReader", "<init>", new Object[] {file});
      }
    }
  }
}
