package hunch.worker;

import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** What has run in the classes under test: JaCoCo's probes, and the lines that were reached. */
final class Probes {
  private static final int LINE_BITS = 16;
  private static final int MOST_LINES = 1 << LINE_BITS;

  /** A class keeps its number for the worker's life, because cached classes hold the numbers. */
  private static final Map<String, Integer> NUMBERS = new HashMap<>();

  private final Map<String, boolean[]> byClass = new ConcurrentHashMap<>();
  private boolean[] lines = new boolean[256];
  private boolean[][] linesByClass = {};
  private int lastLine;

  /** A line together with its class, as {@link #reached} takes it. */
  static synchronized int mark(String className, int line) {
    int number = NUMBERS.computeIfAbsent(className, name -> NUMBERS.size() % Short.MAX_VALUE + 1);
    return number << LINE_BITS | line;
  }

  /** The live array that the class writes to. */
  boolean[] of(String className, int count) {
    return byClass.computeIfAbsent(className, name -> new boolean[count]);
  }

  /** Null if the class has not run. */
  boolean[] of(String className) {
    return byClass.get(className);
  }

  /** Takes a {@link #mark}, or a bare line. */
  void reached(int mark) {
    int line = mark & (MOST_LINES - 1);
    lines = with(lines, line);
    lastLine = line;
    reachedIn(mark >>> LINE_BITS, line);
  }

  private void reachedIn(int number, int line) {
    boolean[][] known = linesByClass;
    if (number >= known.length) {
      known = Arrays.copyOf(known, number + 1);
      linesByClass = known;
    }
    boolean[] ofClass = known[number];
    if (ofClass == null || line >= ofClass.length || !ofClass[line]) {
      known[number] = with(ofClass == null ? new boolean[0] : ofClass, line);
    }
  }

  private static boolean[] with(boolean[] lines, int line) {
    boolean[] room = line < lines.length ? lines : Arrays.copyOf(lines, 2 * line + 1);
    room[line] = true;
    return room;
  }

  boolean wasReached(int line) {
    return line < lines.length && lines[line];
  }

  int lastLine() {
    return lastLine;
  }

  /** Forgets what has run, so that the same classes can be measured again. */
  void clear() {
    byClass.values().forEach(probes -> Arrays.fill(probes, false));
    Arrays.fill(lines, false);
    linesByClass = new boolean[0][];
  }

  /** Adds the other's probes to these, and says whether any was new. */
  boolean add(Probes other) {
    boolean grew = false;
    for (Map.Entry<String, boolean[]> entry : other.byClass.entrySet()) {
      boolean[] theirs = entry.getValue();
      boolean[] ours = of(entry.getKey(), theirs.length);
      if (ours.length != theirs.length) {
        throw new IllegalArgumentException("the probes are from other classes");
      }
      for (int i = 0; i < ours.length; i++) {
        grew |= theirs[i] && !ours[i];
        ours[i] |= theirs[i];
      }
    }
    for (int line = 0; line < other.lines.length; line++) {
      if (other.lines[line] && !wasReached(line)) {
        reached(line);
        grew = true;
      }
    }
    boolean[][] theirLines = other.linesByClass;
    for (int number = 0; number < theirLines.length; number++) {
      for (int line = 0; theirLines[number] != null && line < theirLines[number].length; line++) {
        if (theirLines[number][line]) {
          reachedIn(number, line);
        }
      }
    }
    return grew;
  }

  /** The lines, then {@code ;name:count:probes} for each class, with bits in base64. */
  String encode() {
    StringBuilder text = new StringBuilder(encode(lines));
    new TreeMap<>(byClass)
        .forEach(
            (name, probes) -> text.append(";" + name + ":" + probes.length + ":" + encode(probes)));
    return text.toString();
  }

  /** The same for each class alone, so that one run can serve several files under test. */
  Map<String, String> encodeByClass() {
    Map<String, String> encoded = new TreeMap<>();
    byClass.forEach(
        (name, probes) -> {
          int number = mark(name, 0) >>> LINE_BITS;
          Probes alone = new Probes();
          alone.byClass.put(name, probes);
          if (number < linesByClass.length && linesByClass[number] != null) {
            alone.lines = linesByClass[number];
          }
          encoded.put(name, alone.encode());
        });
    return encoded;
  }

  static Probes decode(String text) {
    Probes probes = new Probes();
    String[] parts = text.split(";", -1);
    bitsOf(parts[0]).stream().forEach(probes::reached);
    for (int i = 1; i < parts.length; i++) {
      String[] fields = parts[i].split(":", -1);
      boolean[] hits = probes.of(fields[0], Integer.parseInt(fields[1]));
      bitsOf(fields[2]).stream().forEach(probe -> hits[probe] = true);
    }
    return probes;
  }

  private static String encode(boolean[] flags) {
    BitSet bits = new BitSet();
    for (int i = 0; i < flags.length; i++) {
      bits.set(i, flags[i]);
    }
    return Base64.getEncoder().withoutPadding().encodeToString(bits.toByteArray());
  }

  private static BitSet bitsOf(String base64) {
    return BitSet.valueOf(Base64.getDecoder().decode(base64));
  }
}
