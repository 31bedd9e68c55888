import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Values for a test to loop over. Each list is the same on every run and has its smallest values
 * first, so the first that fails is a simple one.
 */
public final class TestExamples {
  private static final int MOST_ATTEMPTS = 10_000;
  private static final int ENOUGH_ATTEMPTS = 1_000;
  private static final int MILLISECONDS_UNTIL_ENOUGH = 1_200;
  private static final int MILLISECONDS_AFTER_ENOUGH = 400;
  private static final int LARGEST_WHOLE_RANGE = 10_000;
  private static final int SAMPLE = 300;

  private TestExamples() {}

  /** Counts from 1: up to 10,000 tries while they are quick, and fewer when they are slow. */
  public static Iterable<Integer> attempts() {
    return Attempts::new;
  }

  /** Every int from -100 to 100, and some larger ones up to 10,000. */
  public static List<Integer> ints() {
    Set<Integer> values = new TreeSet<>(ints(-100, 100));
    Random random = seeded();
    for (int edge : new int[] {127, 128, 255, 256, 999, 1000, 1001, 1024, 9999, 10_000}) {
      values.addAll(Arrays.asList(edge, -edge));
    }
    while (values.size() < 400) {
      values.add(
          (random.nextInt(2001) - 1000) * (random.nextBoolean() ? 1 : 9) + random.nextInt(9));
    }
    return smallestFirst(values);
  }

  /** Both ends count. Of more than 10,000 values, it gives those near the ends and a sample. */
  public static List<Integer> ints(int from, int to) {
    return each(longs(from, to), Long::intValue);
  }

  /** The same values as {@link #ints()}, and some that are too large for an int. */
  public static List<Long> longs() {
    List<Long> values = each(ints(), Integer::longValue);
    values.addAll(Arrays.asList(1L << 31, -(1L << 31) - 1, 3_000_000_000L, -3_000_000_000L));
    return values;
  }

  /** Like {@link #ints(int, int)}. */
  public static List<Long> longs(long from, long to) {
    Set<Long> values = new TreeSet<>();
    double width = (double) to - from;
    int nearEachEnd = width < LARGEST_WHOLE_RANGE ? LARGEST_WHOLE_RANGE : 100;
    for (long step = 0; step < nearEachEnd && step <= width; step++) {
      values.addAll(Arrays.asList(from + step, to - step, step, -step));
    }
    Random random = seeded();
    for (int i = 0; i < SAMPLE; i++) {
      values.add((long) (from + random.nextDouble() * width));
    }
    values.removeIf(value -> value < from || value > to);
    return smallestFirst(values);
  }

  /** Whole numbers, halves, tenths and hundredths, from -1,000 to 1,000. */
  public static List<Double> doubles() {
    Set<Double> values = new LinkedHashSet<>(each(ints(-20, 20), Integer::doubleValue));
    values.addAll(each(ints(-20, 20), halves -> halves / 2.0));
    values.addAll(each(ints(-20, 20), tenths -> tenths / 10.0));
    values.addAll(Arrays.asList(0.01, -0.01, 100.0, -100.0));
    values.addAll(doubles(-1000, 1000));
    return new ArrayList<>(values);
  }

  /** Both ends, whole numbers between them, and then a sample of fractions. */
  public static List<Double> doubles(double from, double to) {
    Set<Double> whole = new TreeSet<>(Arrays.asList(from, to));
    whole.addAll(each(few(longs((long) from, (long) to), 101), Long::doubleValue));
    Set<Double> fractions = new TreeSet<>();
    Random random = seeded();
    for (int i = 0; i < SAMPLE; i++) {
      double share = random.nextDouble();
      double value = from * (1 - share) + to * share;
      boolean isRounded = to - from >= 1 && Math.abs(value) < 1e12;
      fractions.add(isRounded ? Math.round(value * 100) / 100.0 : value);
    }
    Set<Double> values = new LinkedHashSet<>(smallestFirst(whole));
    values.addAll(smallestFirst(fractions));
    values.removeIf(value -> value < from || value > to);
    return new ArrayList<>(values);
  }

  /** False, then true. */
  public static List<Boolean> booleans() {
    return Arrays.asList(false, true);
  }

  /** Small letters, capitals, digits, and then the rest of an English keyboard. */
  public static List<Character> chars() {
    Set<Character> values = new LinkedHashSet<>();
    for (String range : Arrays.asList("az", "AZ", "09", " ~")) {
      values.addAll(chars(range.charAt(0), range.charAt(1)));
    }
    return new ArrayList<>(values);
  }

  /** Like {@link #ints(int, int)}. */
  public static List<Character> chars(char from, char to) {
    return each(ints(from, to), code -> (char) code.intValue());
  }

  /** The empty String, words, sentences, numbers and jumbles. Never null. */
  public static List<String> strings() {
    String chosen =
        "|a|b|A|1| |aa|ab|ba|Ab|12|  |abc|aba|a b| a |-12|1.5|Anna|noon|hello|Hello|HELLO|level"
            + "|banana|rhythm|hello world|Hello, World!|one  two three";
    Set<String> values = new LinkedHashSet<>(Arrays.asList(chosen.split("\\|")));
    String[] alphabets = {"ab", "abcdefghijklmnopqrstuvwxyz", "aeiouAEnstNST  ", "abXY0189 .,!?-_"};
    Random random = seeded();
    while (values.size() < SAMPLE) {
      String alphabet = alphabets[random.nextInt(alphabets.length)];
      StringBuilder text = new StringBuilder();
      for (int left = 1 + random.nextInt(12); left > 0; left--) {
        text.append(alphabet.charAt(random.nextInt(alphabet.length())));
      }
      values.add(text.toString());
    }
    // Copies, as if they were typed: equal to a literal in your code, but not == to it.
    List<String> copies = each(new ArrayList<>(values), String::new);
    copies.sort(Comparator.comparingInt(String::length));
    return copies;
  }

  /** From empty to ten items. */
  public static List<ArrayList<Integer>> intLists() {
    return each(listsOf(ints(-100, 100)), ArrayList::new);
  }

  /** From empty to ten items. */
  public static List<ArrayList<String>> stringLists() {
    return each(listsOf(strings()), items -> new ArrayList<>(each(items, String::new)));
  }

  /** From empty to ten items. */
  public static List<int[]> intArrays() {
    return each(intLists(), items -> items.stream().mapToInt(item -> item).toArray());
  }

  /** From empty to ten items. */
  public static List<double[]> doubleArrays() {
    List<Double> values = each(ints(0, 200), n -> n % 2 == 0 ? (0 - n) / 4.0 : (n + 1) / 4.0);
    return each(listsOf(values), items -> items.stream().mapToDouble(item -> item).toArray());
  }

  /** From empty to ten items. */
  public static List<String[]> stringArrays() {
    return each(stringLists(), items -> items.toArray(new String[0]));
  }

  /** Rectangles, from 1 by 1 to 5 by 5. */
  public static List<int[][]> intGrids() {
    List<int[][]> grids = new ArrayList<>();
    Random random = seeded();
    for (int shape = 0; shape < 25; shape++) {
      for (int largest : new int[] {0, 1, 2, 3, 9, 9, 99, 99}) {
        int[][] grid = new int[1 + shape / 5][1 + shape % 5];
        for (int[] row : grid) {
          Arrays.setAll(row, column -> random.nextInt(2 * largest + 1) - largest);
        }
        grids.add(grid);
      }
    }
    grids.sort(Comparator.comparingInt(grid -> grid.length * grid[0].length));
    return grids;
  }

  /** At most this many of the values: the first few, the extremes, and an even spread. */
  public static <T> List<T> few(List<T> values, int count) {
    if (values.size() <= count) {
      return values;
    }
    Set<Integer> places = new LinkedHashSet<>(Arrays.asList(0, values.size() - 1));
    if (values.get(0) instanceof Number) {
      Comparator<T> byValue = Comparator.comparingDouble(value -> ((Number) value).doubleValue());
      places.add(values.indexOf(values.stream().min(byValue).get()));
      places.add(values.indexOf(values.stream().max(byValue).get()));
    }
    for (int place = 0; place < count / 2; place++) {
      places.add(place);
    }
    int left = count - places.size();
    for (int i = 1; i <= left; i++) {
      places.add(count / 2 + (int) ((long) i * (values.size() - count / 2) / (left + 1)));
    }
    for (int place = 0; places.size() < count; place++) {
      places.add(place);
    }
    return places.stream().limit(count).sorted().map(values::get).collect(Collectors.toList());
  }

  /** Every list of up to three of the three smallest values, and then a sample of longer ones. */
  private static <T> List<List<T>> listsOf(List<T> values) {
    List<List<T>> lists = new ArrayList<>();
    lists.add(new ArrayList<>());
    for (int i = 0; lists.get(i).size() < 3; i++) {
      for (T value : values.subList(0, 3)) {
        List<T> longer = new ArrayList<>(lists.get(i));
        longer.add(value);
        lists.add(longer);
      }
    }
    Set<List<T>> distinct = new LinkedHashSet<>(lists);
    Random random = seeded();
    while (distinct.size() < SAMPLE) {
      int choice = distinct.size() < SAMPLE / 2 ? 12 : values.size();
      List<T> items = new ArrayList<>();
      for (int left = 1 + random.nextInt(10); left > 0; left--) {
        items.add(values.get(random.nextInt(choice)));
      }
      distinct.add(items);
    }
    lists = new ArrayList<>(distinct);
    lists.sort(Comparator.comparingInt(List::size));
    return lists;
  }

  private static <T extends Number> List<T> smallestFirst(Set<T> values) {
    List<T> sorted = new ArrayList<>(values);
    Comparator<T> bySize = Comparator.comparingDouble(value -> Math.abs(value.doubleValue()));
    sorted.sort(bySize.thenComparing(value -> value.doubleValue() < 0));
    return sorted;
  }

  private static <T, R> List<R> each(List<T> values, Function<T, R> change) {
    return values.stream().map(change).collect(Collectors.toCollection(ArrayList::new));
  }

  private static Random seeded() {
    return new Random(1);
  }

  /** Stops when one more try like the last would take it past its time. */
  private static final class Attempts implements Iterator<Integer> {
    private int count;
    private long start;
    private long startOfLast;

    @Override
    public boolean hasNext() {
      // The first try also loads the classes, so it says little about the others.
      if (count < 2) {
        return true;
      }
      long now = System.nanoTime();
      long expectedEnd = TimeUnit.NANOSECONDS.toMillis(now - start + now - startOfLast);
      return count < MOST_ATTEMPTS
          && expectedEnd
              < (count < ENOUGH_ATTEMPTS ? MILLISECONDS_UNTIL_ENOUGH : MILLISECONDS_AFTER_ENOUGH);
    }

    @Override
    public Integer next() {
      if (count >= MOST_ATTEMPTS) {
        throw new NoSuchElementException();
      }
      startOfLast = System.nanoTime();
      start = count < 2 ? startOfLast : start;
      return ++count;
    }
  }
}
