package hunch.worker;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** What was printed and typed, in order. */
final class Transcript {
  private static final int KEPT_AT_EACH_END = 2000;
  private static final int KEPT_AROUND_MATCH = 200;

  /** {@code offset} is where the text begins in all that its TestConsole, if any, has collected. */
  private record Entry(
      Piece.Kind kind, StringBuilder text, Object console, int offset, BitSet matched) {}

  /** Hears of each piece as it comes. Null unless the run is being recorded. */
  BiConsumer<Piece.Kind, String> listener;

  private final List<Entry> entries = new ArrayList<>();
  private final Map<Object, Integer> collected = new IdentityHashMap<>();

  synchronized void add(Piece.Kind kind, String text, Object console) {
    if (listener != null) {
      listener.accept(kind, text);
    }
    Entry last = entries.isEmpty() ? null : entries.getLast();
    boolean flows = kind == Piece.Kind.OUT || kind == Piece.Kind.ERR;
    if (flows && last != null && last.kind() == kind && last.console() == console) {
      last.text().append(text);
    } else {
      int offset = collected.getOrDefault(console, 0);
      entries.add(new Entry(kind, new StringBuilder(text), console, offset, new BitSet(0)));
    }
    collected.merge(console, text.length(), Integer::sum);
  }

  /** Counts characters that a console collected but that are not to be shown. */
  synchronized void skip(int length, Object console) {
    collected.merge(console, length, Integer::sum);
  }

  synchronized void markMatch(Object console, int start, int end) {
    for (Entry entry : entries) {
      int from = Math.max(0, start - entry.offset());
      int to = Math.min(entry.text().length(), end - entry.offset());
      if (entry.console() == console && from < to) {
        entry.matched().set(from, to);
      }
    }
  }

  synchronized void clear() {
    entries.clear();
    collected.clear();
  }

  /** Everything since the last call. */
  synchronized List<Piece> drain() {
    List<Piece> pieces =
        entries.stream()
            .map(entry -> new Piece(entry.kind(), entry.text().toString(), false))
            .toList();
    entries.clear();
    return pieces;
  }

  /** The start, the end and the first match, with a note wherever something is left out. */
  synchronized List<Piece> shortened() {
    BitSet kept = keptCharacters();
    List<Piece> pieces = new ArrayList<>();
    int position = 0;
    int leftOut = 0;
    for (Entry entry : entries) {
      int length = entry.text().length();
      int start = 0;
      do {
        boolean keep = kept.get(position + start);
        int end = Math.min(length, endOfRun(kept, position + start) - position);
        end = Math.min(end, endOfRun(entry.matched(), start));
        if (!keep) {
          leftOut += end - start;
        } else {
          if (leftOut > 0) {
            pieces.add(
                new Piece(Piece.Kind.OUT, "\n… " + leftOut + " characters left out …\n", false));
            leftOut = 0;
          }
          pieces.add(
              new Piece(
                  entry.kind(), entry.text().substring(start, end), entry.matched().get(start)));
        }
        start = end;
      } while (start < length);
      position += length;
    }
    return pieces;
  }

  private BitSet keptCharacters() {
    BitSet kept = new BitSet();
    int total = 0;
    for (Entry entry : entries) {
      if (kept.isEmpty() && !entry.matched().isEmpty()) {
        int match = total + entry.matched().nextSetBit(0);
        kept.set(Math.max(0, match - KEPT_AROUND_MATCH), match + 2 * KEPT_AROUND_MATCH);
      }
      total += entry.text().length();
    }
    kept.set(0, KEPT_AT_EACH_END);
    kept.set(Math.max(0, total - KEPT_AT_EACH_END), total + 1);
    return kept;
  }

  private static int endOfRun(BitSet bits, int from) {
    int end = bits.get(from) ? bits.nextClearBit(from) : bits.nextSetBit(from);
    return end < 0 ? Integer.MAX_VALUE : end;
  }
}
