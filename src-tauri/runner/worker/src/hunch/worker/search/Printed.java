package hunch.worker.search;

import hunch.worker.Piece;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/** A trial's output, judged by the same PrintedText that a saved test uses. */
final class Printed {
  /** That helper has no package, so no class here can name it. */
  private static final Constructor<?> MAKE;

  private static final Method FIND;
  private static final Method FIND_ANYTHING;
  private static final Field LINES;
  private static final Field LINE_TEXT;
  private static final Field LINE_ASKS;
  private static final Field MATCH_KIND;

  static {
    try {
      Class<?> helper = Class.forName("PrintedText");
      MAKE = open(helper.getDeclaredConstructor(String.class, List.class));
      FIND = open(helper.getDeclaredMethod("find", String.class));
      FIND_ANYTHING = open(helper.getDeclaredMethod("findAnything"));
      LINES = open(helper.getDeclaredField("lines"));
      LINE_TEXT = open(Class.forName("PrintedText$Line").getDeclaredField("text"));
      LINE_ASKS = open(Class.forName("PrintedText$Line").getDeclaredField("asksForInput"));
      MATCH_KIND = open(Class.forName("PrintedText$Match").getDeclaredField("kind"));
    } catch (ReflectiveOperationException missing) {
      throw new IllegalStateException(missing);
    }
  }

  final String text;
  private final List<Integer> reads = new ArrayList<>();
  private Object helper;

  Printed(List<Piece> transcript) {
    StringBuilder all = new StringBuilder();
    for (int i = 0; i < transcript.size(); i++) {
      Piece piece = transcript.get(i);
      boolean asks = i + 1 < transcript.size() && transcript.get(i + 1).kind() == Piece.Kind.TYPED;
      switch (piece.kind()) {
        case TYPED -> reads.add(all.length());
        case DIALOG ->
            all.append('\n')
                .append(asks ? piece.text().replace('\n', '\u2028') : piece.text() + "\n");
        default -> all.append(piece.text());
      }
    }
    text = all.toString();
  }

  boolean has(String expected) {
    return isFound(FIND, expected);
  }

  boolean hasAnything() {
    return !text.isBlank() && isFound(FIND_ANYTHING);
  }

  /** The runs of lines that are neither prompts nor menus. */
  List<List<String>> passages() {
    List<List<String>> passages = new ArrayList<>(List.of(new ArrayList<>()));
    try {
      for (Object line : (List<?>) LINES.get(helper())) {
        if (LINE_ASKS.getBoolean(line)) {
          passages.add(new ArrayList<>());
        } else {
          passages.getLast().add(((String) LINE_TEXT.get(line)).strip());
        }
      }
    } catch (ReflectiveOperationException impossible) {
      throw new IllegalStateException(impossible);
    }
    passages.removeIf(List::isEmpty);
    return passages;
  }

  private boolean isFound(Method search, Object... arguments) {
    try {
      Object match = search.invoke(helper(), arguments);
      return match != null && MATCH_KIND.get(match).toString().equals("FOUND");
    } catch (ReflectiveOperationException failure) {
      throw new IllegalStateException(failure);
    }
  }

  private Object helper() throws ReflectiveOperationException {
    if (helper == null) {
      helper = MAKE.newInstance(text, reads);
    }
    return helper;
  }

  private static <T extends AccessibleObject> T open(T member) {
    member.setAccessible(true);
    return member;
  }
}
