package hunch.worker;

import java.util.List;
import java.util.Map;

/** The {@code coverage} op: the coverage of earlier runs, taken together. */
final class CoverageOp {
  record Request(Code code, List<String> probes, boolean xml) {}

  record Done(Coverage coverage, String xml) {}

  private CoverageOp() {}

  static Done answer(Request request) {
    Probes all = new Probes();
    request.probes().forEach(probes -> all.add(Probes.decode(probes)));
    try (Program program = new Program(request.code(), Map.of())) {
      return new Done(
          Coverage.of(program, all), request.xml() ? CoverageXml.of(program, all) : null);
    }
  }
}
