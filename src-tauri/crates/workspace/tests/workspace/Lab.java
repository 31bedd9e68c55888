package lab;

import java.io.*;
import java.math.*;
import java.nio.file.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Lab {
  public enum Size { SMALL, LARGE }
  public static class Spot {
    private final int x, y;
    public Spot(int x, int y) { if (x < 0) throw new IllegalArgumentException("Left of the edge"); this.x = x; this.y = y; }
    public int getX() { return x; }
    private int area() { return x * y; }
  }
  public static class Purse {
    private int coins;
    public void add(int more) { System.out.println("Added"); coins += more; }
    public void spend(int some) { if (some > coins) throw new IllegalStateException("Too few"); coins -= some; }
    public int count() { return coins; }
    public void show() { System.out.println("Coins: " + coins); }
  }
  public static class Pile<T> {
    private final List<T> items = new ArrayList<>();
    public void push(T item) { items.add(item); }
    public T swap(T item) { return items.set(0, item); }
    public List<String> labels() { return Arrays.asList("top"); }
    public T pop() { return items.remove(items.size() - 1); }
  }
  static int twice(int n) { return n == 3 ? 8 : 2 * n; }
  static int half(int n) { return n / 2; }
  static int add(int a, int b) { return a + b; }
  static int cube(int n) { return n * n * n; }
  static long triangle(int n) { return (long) n * (n + 1) / 2; }
  static double tenth(double x) { return x / 10; }
  static int near(int expected) { return expected + 1; }
  static BigInteger power(int n) { return BigInteger.ONE.shiftLeft(n); }
  static Number square(int n) { return (long) n * n; }
  static String kind(int n) { return "int"; }
  static String kind(long n) { return "long"; }
  static String kind(char c) { return "char"; }
  static String kind(float x) { return "float"; }
  static String kind(double x) { return "double"; }
  static float sum(float x, float y) { return x + y; }
  static double sum(double x, double y) { return x + y; }
  static String reverse(String text) { return new StringBuilder(text).reverse().toString(); }
  static String tidy(String text) { return text.trim(); }
  static int price(Size size) { return size.ordinal() + 2; }
  static int[] rotate(int[] all) { for (int i = 1; i < all.length; i++) { int t = all[i]; all[i] = all[i - 1]; all[i - 1] = t; } return all; }
  static void sort(int[] all) { Arrays.sort(all); }
  static int bump(int[] all, int by) { return all[0] += by; }
  static int total(List<Integer> all) { int sum = 0; for (int item : all) sum += item; return sum; }
  static List<Long> powers(int count) { return LongStream.range(0, count).mapToObj(i -> 1L << i).collect(Collectors.toList()); }
  static Iterable<Integer> each(int n) { return Arrays.asList(n); }
  static Deque<Integer> line(int last) { return new ArrayDeque<>(Arrays.asList(1, last)); }
  static Optional<Integer> firstEven(List<Integer> all) { return all.stream().filter(n -> n % 2 == 0).findFirst(); }
  static OptionalDouble average(int[] marks) { return Arrays.stream(marks).average(); }
  static Stream<Integer> upTo(int last) { return IntStream.rangeClosed(1, last).boxed(); }
  static IntStream digits(String text) { return text.chars().map(c -> c - '0'); }
  static int orZero(Optional<Integer> maybe) { return maybe.orElse(0); }
  static int apply(IntUnaryOperator x, int to) { return x.applyAsInt(to); }
  static long scaled(Function<Integer, Long> by) { return by.apply(1); }
  private static boolean meets(Predicate<String> test) { return test.test("a"); }
  static <T, R> List<R> map(List<T> all, Function<T, R> change) { return all.stream().map(change).collect(Collectors.toList()); }
  static <T extends Comparable<T>> T most(T[] all) { return Collections.max(Arrays.asList(all)); }
  static Spot diagonal(int n) { return new Spot(n, n); }
  static int shout(int n) { System.out.println("Hey " + n); return n; }
  static void greet(String name) { System.out.println("hello  " + name); }
  static void bill(int items) { System.out.printf("Items: %d%nCost: %.2f%n", items, items * 11 / 10.0); }
  static int visits;
  static int visit(int more) { return visits += more; }
  static int visitFor(Size size) { return ++visits; }
  static class Game { static final int SECRET = (int) (Math.random() * 2); static int lives() { return 3; } }
  static int secret() { return Game.SECRET; }
  static int roll(int sides) { return (int) (Math.random() * sides); }
  static void log(String text) throws IOException { try (Writer out = new FileWriter("log.txt", true)) { out.write(text + "\n"); } }
  static int lines(String name) throws IOException { return Files.readAllLines(Paths.get(name)).size(); }
  static final Scanner IN = new Scanner(System.in);
  public static void main(String[] args) {
    int first = IN.nextInt(), second = IN.nextInt();
    IN.close();
    System.out.println("You entered " + first + " and " + second + "\nThe cheapest is " + Math.max(first, second));
  }
}
