package hunch.worker;

import com.google.gson.annotations.SerializedName;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.ICoverageVisitor;
import org.jacoco.core.analysis.ILine;
import org.jacoco.core.analysis.IMethodCoverage;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.internal.data.CRC64;

/** Which lines and branches of the file under test have run. */
record Coverage(
    List<Line> lines,
    int linesCovered,
    int linesTotal,
    int branchesCovered,
    int branchesTotal,
    String probes) {
  record Line(int line, Status status) {}

  enum Status {
    @SerializedName("covered")
    COVERED,
    @SerializedName("partly")
    PARTLY,
    @SerializedName("missed")
    MISSED
  }

  /** One line's counts, added up over the methods and lambdas that share it. */
  private static final class Tally {
    int instructionsCovered;
    int instructionsMissed;
    int branchesCovered;
    int branchesMissed;

    void add(ILine line) {
      instructionsCovered += line.getInstructionCounter().getCoveredCount();
      instructionsMissed += line.getInstructionCounter().getMissedCount();
      branchesCovered += line.getBranchCounter().getCoveredCount();
      branchesMissed += line.getBranchCounter().getMissedCount();
    }

    Status status(boolean reached) {
      if (instructionsCovered > 0) {
        return instructionsMissed + branchesMissed == 0 ? Status.COVERED : Status.PARTLY;
      }
      if (reached) {
        return branchesMissed == 0 ? Status.COVERED : Status.PARTLY;
      }
      return Status.MISSED;
    }
  }

  static Coverage of(Program program, Probes probes) {
    Map<Integer, Tally> tallies = new TreeMap<>();
    program.targetClasses().forEach((name, bytes) -> tally(name, bytes, probes.of(name), tallies));
    List<Line> lines = new ArrayList<>();
    int linesCovered = 0;
    int branchesCovered = 0;
    int branchesTotal = 0;
    for (Map.Entry<Integer, Tally> entry : tallies.entrySet()) {
      Tally tally = entry.getValue();
      Status status = tally.status(probes.wasReached(entry.getKey()));
      lines.add(new Line(entry.getKey(), status));
      linesCovered += status == Status.MISSED ? 0 : 1;
      branchesCovered += tally.branchesCovered;
      branchesTotal += tally.branchesCovered + tally.branchesMissed;
    }
    return new Coverage(
        lines, linesCovered, lines.size(), branchesCovered, branchesTotal, probes.encode());
  }

  /** Gives the visitor JaCoCo's counts for one class. Null hits mean that it has not run. */
  static void analyse(String name, byte[] bytes, boolean[] hits, ICoverageVisitor visitor) {
    ExecutionDataStore store = new ExecutionDataStore();
    if (hits != null) {
      store.put(new ExecutionData(CRC64.classId(bytes), name.replace('.', '/'), hits));
    }
    try {
      new Analyzer(store, visitor).analyzeClass(bytes, name);
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  private static void tally(
      String name, byte[] bytes, boolean[] hits, Map<Integer, Tally> tallies) {
    List<IMethodCoverage> methods = new ArrayList<>();
    analyse(name, bytes, hits, type -> methods.addAll(type.getMethods()));
    for (IMethodCoverage method : methods) {
      if (isImplicitConstructor(method)) {
        continue;
      }
      for (int line = method.getFirstLine(); line > 0 && line <= method.getLastLine(); line++) {
        if (method.getLine(line).getStatus() != ICounter.EMPTY) {
          tallies.computeIfAbsent(line, unused -> new Tally()).add(method.getLine(line));
        }
      }
    }
  }

  /** It is {@code this}, {@code super()} and {@code return}, all on one line. */
  private static boolean isImplicitConstructor(IMethodCoverage method) {
    return method.getName().equals("<init>")
        && method.getDesc().equals("()V")
        && method.getInstructionCounter().getTotalCount() == 3
        && method.getFirstLine() == method.getLastLine();
  }
}
