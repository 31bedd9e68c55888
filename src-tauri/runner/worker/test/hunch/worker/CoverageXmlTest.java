package hunch.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.jacoco.report.xml.XMLFormatter;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

class CoverageXmlTest {
  private static Exercise exercise;
  private static List<String> probes;

  @BeforeAll
  static void run() throws IOException {
    exercise =
        new Exercise(
            """
            public class Student {
              static String größe(int n) {
                if (n < 0) {
                  return "minus";
                }
                return "plus";
              }
              static class Unused { int one() { return 1; } }
            }
            """);
    probes =
        exercise.run("Student.größe(1);", "Student.größe(-1);").stream()
            .map(result -> result.coverage().probes())
            .toList();
  }

  @Test
  void theReportIsLeftOutUnlessAskedFor() throws IOException {
    assertNull(ask(probes, false).xml());
  }

  @Test
  void theReportCountsTheRunsThatAreGiven() throws Exception {
    String minus = "//sourcefile[@name='Student.java']/line[@nr=" + exercise.lineOf("minus") + "]";
    String branches = "//method[@name='größe']/counter[@type='BRANCH']/@covered";

    Document one = validated(ask(probes.subList(0, 1), true).xml());
    assertEquals("1", read(one, branches));
    assertEquals("0", read(one, minus + "/@ci"));

    Document both = validated(ask(probes, true).xml());
    assertEquals("2", read(both, branches));
    assertEquals("0", read(both, minus + "/@mi"));
    assertEquals("1", read(both, "//class[@name='Student$Unused']/counter[@type='CLASS']/@missed"));

    Document none = validated(ask(List.of(), true).xml());
    assertEquals("0", read(none, "/report/counter[@type='LINE']/@covered"));
  }

  private static CoverageOp.Done ask(List<String> probes, boolean xml) throws IOException {
    Worker.shared().send("coverage", new CoverageOp.Request(exercise.code(), probes, xml));
    return Worker.shared().await("", event -> {}, CoverageOp.Done.class);
  }

  /** Fails unless the text follows the DTD that JaCoCo publishes. */
  private static Document validated(String xml) throws Exception {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
    factory.setValidating(true);
    DocumentBuilder parser = factory.newDocumentBuilder();
    parser.setEntityResolver(
        (name, address) -> new InputSource(XMLFormatter.class.getResourceAsStream("report.dtd")));
    parser.setErrorHandler(
        new DefaultHandler() {
          @Override
          public void error(SAXParseException invalid) throws SAXParseException {
            throw invalid;
          }
        });
    return parser.parse(new InputSource(new StringReader(xml)));
  }

  private static String read(Document report, String path) throws Exception {
    return XPathFactory.newInstance().newXPath().evaluate(path, report);
  }
}
