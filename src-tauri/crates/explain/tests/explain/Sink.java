import java.io.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** Uses most of the language, so that a recording can be compared with a plain run. */
public class Sink {
  sealed interface Shape permits Circle, Square {
    List<String> KINDS = new ArrayList<>(List.of("a"));

    default String tag() {
      return "shape" + KINDS.size();
    }
  }

  record Circle(double r) implements Shape {
    Circle {
      if (r < 0) r = -r;
    }
  }

  record Square(int side) implements Shape {
    Square() {
      this(1);
    }
  }

  record Pair<A, B>(A a, B b) {}

  enum Op {
    ADD("+") {
      int on(int a, int b) {
        return a + b;
      }
    },
    MUL("*") {
      int on(int a, int b) {
        return a * b;
      }
    };
    static final Map<String, Op> BY = new TreeMap<>();

    static {
      for (Op op : values()) BY.put(op.sign, op);
    }

    final String sign;

    Op(String sign) {
      this.sign = sign;
    }

    abstract int on(int a, int b);
  }

  static class Base {
    protected int n;
    static int made;

    Base(int n) {
      this.n = n;
      made++;
    }

    int get() {
      return n;
    }
  }

  static class Child extends Base {
    final int[] own = {1, 2};
    final long late;

    Child(int n) {
      if (n < 0) throw new IllegalArgumentException("negative");
      super(((IntSupplier) () -> n * 2).getAsInt());
      late = n;
    }

    @Override
    int get() {
      return super.get() + own[1];
    }
  }

  class Inner {
    int twice() {
      return count++ * 2 + Sink.this.count;
    }
  }

  static class Door implements AutoCloseable {
    public void close() {
      say("closed");
    }
  }

  static final int LIMIT = 3, TWICE = LIMIT * 2;
  static final String NAME = "si" + "nk" + TWICE;
  static final boolean DEBUG = false;
  static Supplier<String> greeting = () -> NAME + "!";
  private int count = 5;
  Function<Integer, Integer> plus = x -> x + count;

  {
    count += 1;
  }

  static void say(Object it) {
    System.out.println(it);
  }

  static String which(int x) {
    return "int";
  }

  static String which(Integer x) {
    return "Integer";
  }

  static String which(Object x) {
    return "Object";
  }

  static int sum(int... all) {
    int s = 0;
    for (int each : all) s += each;
    return s;
  }

  static <T extends Number & Comparable<T>> T larger(T a, T b) {
    return a.compareTo(b) > 0 && a.intValue() != 0 ? a : b;
  }

  static Byte small() {
    return 7;
  }

  static double area(Object o) {
    if (!(o instanceof Shape shape)) return -1;
    return switch (shape) {
      case Circle(double r) when r > 10 -> 100;
      case Circle c -> c.r() * c.r();
      case Square s -> {
        int side = s.side();
        yield side * side;
      }
    };
  }

  static int tried() {
    try {
      throw new IllegalStateException("x");
    } catch (IllegalStateException | ArithmeticException e) {
      return 1;
    } finally {
      say("finally");
    }
  }

  static int forever() {
    int n = 0;
    while (true) {
      if (++n > 2) return n;
    }
  }

  public static void main(String[] args) throws Exception {
    byte b = 10;
    b += 120;
    short s = 'a';
    char c = 65;
    c++;
    c += 1;
    Character boxed = 66;
    Short sh = 3;
    long big = 1 << 20;
    float f = 1 / 4f;
    say(
        b
            + " "
            + s
            + c
            + boxed
            + sh
            + big
            + f
            + small()
            + (b > 0 ? 'x' : 0)
            + (b < 0 ? 'y' : 0)
            + (true ? sh : 2.0));
    Integer one = 1;
    one++;
    ++one;
    one *= 2;
    say(
        which(1)
            + which(one)
            + which("s")
            + which(c)
            + sum()
            + sum(1, 2)
            + sum(new int[] {3})
            + larger(3, 4));
    say(NAME == "sink6");
    say(greeting.get());
    char[] letters = {'h', 'i'};
    System.out.println(letters);
    int[][] grid = new int[2][LIMIT];
    int i = 0, j;
    grid[i++][i] = i--;
    grid[1][2] += 4;
    grid[1][2]++;
    j = i = 7;
    outer:
    for (int x = 0, y = 9; x < 3; x++, y--, say(y)) {
      for (; ; ) {
        if (x == 1) continue outer;
        if (x == 2) break outer;
        break;
      }
    }
    block:
    {
      if (j == 7) break block;
      say("never");
    }
    do {
      j -= 3;
    } while (j > 0);
    do j++;
    while (DEBUG);
    if (DEBUG) say("debug");
    else if (j < 0) say("below");
    else say("above");
    say(Arrays.deepToString(grid) + i + j + tried() + forever());
    String line;
    BufferedReader in = new BufferedReader(new StringReader("a\nb"));
    while (i > 0 && (line = in.readLine()) != null) say(line);
    int set;
    if (i < 0 || (set = i * 2) < 0) say("no");
    else say(set);
    Object pair = new Pair<>("k", new Circle(-2));
    if (pair instanceof Pair<?, ?>(String k, Circle(var r)) && r > 1) say(k + r);
    boolean isPair = pair instanceof Pair<?, ?> p && p.a() != null;
    say(isPair ? area(new Square()) + area(new Circle(11)) + area("") : 0);
    switch (NAME) {
      case "sink6":
        say("fell");
      case "other":
        say("through");
        break;
      default:
        say("none");
    }
    switch (Op.BY.get("*")) {
      case ADD -> say("add");
      case MUL -> {
        say(Op.MUL.on(2, 3));
      }
    }
    switch (pair) {
      case null -> say("null");
      case String t when t.isEmpty() -> say(t);
      default -> say(new Square(2).tag());
    }
    say(
        1
            + switch (i) {
              case 7 -> {
                try {
                  yield Integer.parseInt("x");
                } catch (NumberFormatException _) {
                  yield 5;
                }
              }
              default -> throw new Error();
            });
    try (Door door = new Door();
        var _ = new Door()) {
      synchronized (door) {
        assert door != null : "open";
        say("inside");
      }
    }
    try {
      new Child(-1);
    } catch (IllegalArgumentException e) {
      say(e.getMessage());
    }
    Sink sink = new Sink();
    say(
        sink.new Inner().twice()
            + " "
            + sink.plus.apply(1)
            + " "
            + new Child(2).get()
            + Base.made
            + int.class);
    final int fixed = 4;
    int captured = i;
    class Local {
      int value = captured + fixed;
    }
    say(new Local().value);
    var anonymous =
        new Object() {
          int hits = captured;

          int hit() {
            return ++hits;
          }
        };
    anonymous.hit();
    say(anonymous.hits);
    List<? extends Number> numbers = new ArrayList<>(List.of(3, 1, 2));
    for (Number n : numbers) say(n.intValue() / 2);
    List<Integer> list = new ArrayList<>(List.of(5, 6, 7));
    list.remove(one);
    list.remove(0);
    list.sort((x, y) -> y - x);
    list.forEach(x -> say(x));
    list.forEach(x -> list.contains(x));
    say(
        list.stream()
            .map(x -> x * captured)
            .filter(
                x -> {
                  return x > 0;
                })
            .collect(Collectors.groupingBy(x -> x % 2, TreeMap::new, Collectors.counting())));
    for (Map.Entry<String, Op> entry : Op.BY.entrySet()) say(entry.getKey() + entry.getValue());
    String text = null;
    text += 1;
    text += 'c';
    StringBuilder built = new StringBuilder();
    built.append(text).append(letters.clone()).append((Object) null);
    say(
        built
            + """
            end\
            """
            + (Comparable<String> & Serializable) "z");
    Thread other = new Thread(() -> say("thread"));
    other.start();
    other.join();
  }
}
