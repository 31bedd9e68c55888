package hunch.worker;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.report.IReportVisitor;
import org.jacoco.report.MultiSourceFileLocator;
import org.jacoco.report.xml.XMLFormatter;

/** The coverage of the file under test as JaCoCo itself reports it, for other tools to read. */
final class CoverageXml {
  private CoverageXml() {}

  static String of(Program program, Probes probes) {
    CoverageBuilder builder = new CoverageBuilder();
    program
        .targetClasses()
        .forEach((name, bytes) -> Coverage.analyse(name, bytes, probes.of(name), builder));
    ByteArrayOutputStream xml = new ByteArrayOutputStream();
    try {
      IReportVisitor report = new XMLFormatter().createVisitor(xml);
      report.visitInfo(List.of(), List.of());
      report.visitBundle(builder.getBundle("Hunch"), new MultiSourceFileLocator(4));
      report.visitEnd();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return xml.toString(StandardCharsets.UTF_8);
  }
}
