package lab;

import java.math.*;
import java.util.*;

public class Zoo {
  public enum Size { SMALL, LARGE }
  private enum Secret { A, B }
  public static class Box<T> {
    private T item;
    public Box(T item) { this.item = item; }
    public T get() { return item; }
    private boolean holds(T other) { return item.equals(other); }
  }
  public static class Oops extends Exception { Oops(String why) { super(why); } }
  public static class Pen {
    public int animals;
    private int food = 3;
    public Pen(int animals) { if (animals < 0) throw new IllegalArgumentException("Too few"); this.animals = animals; }
    private Pen() { throw new IllegalStateException(); }
    public void add(int more) { animals += more; }
    public Pen merged(Pen other) { return new Pen(animals + other.animals); }
    public int count() { return animals; }
    public String toString() { return "Pen of " + animals; }
  }
  static int visits;
  static int visit() { return ++visits; }
  static int whole(int actual) { return actual; }
  static long big(long n) { return n * 2; }
  static byte tiny(byte b, short s) { return (byte) (b + s); }
  static float third(float x) { return x / 3; }
  static double sum(double x, double y) { return x + y; }
  static char next(char c) { return (char) (c + 1); }
  static boolean flip(boolean b) { return !b; }
  static Integer boxed(Integer n) { return n; }
  static Double boxedDouble(Double n) { return n; }
  static Long boxedLong(Long n) { return n; }
  static Character boxedChar(Character c) { return c; }
  static Boolean boxedBool(Boolean b) { return b; }
  static String over(int n) { return "int"; }
  static String over(long n) { return "long"; }
  static String over(Integer n) { return "Integer"; }
  static String over(Object n) { return "Object"; }
  static String echo(String text) { return text; }
  static Object any(Object thing) { return thing; }
  static StringBuilder built(StringBuilder text) { return text.reverse(); }
  static BigInteger huge(BigInteger n) { return n.pow(2); }
  static BigDecimal money(BigDecimal n) { return n.setScale(2); }
  static int[] ints(int[] all) { return all; }
  static double[] doubles(double[] all) { return all; }
  static float[] floats(float[] all) { return all; }
  static char[] chars(char[] all) { return all; }
  static boolean[] flags(boolean[] all) { return all; }
  static String[] words(String... all) { return all; }
  static int[][] grid(int[][] rows) { return rows; }
  static double[][] heights(double[][] rows) { return rows; }
  static void sort(int[] all) { Arrays.sort(all); }
  static void grow(List<String> names) { names.add("end"); }
  static List<Integer> list(List<Integer> all) { return all; }
  static ArrayList<Double> prices(ArrayList<Double> all) { return all; }
  static List<List<Long>> nested(List<List<Long>> all) { return all; }
  static Set<String> set(Set<String> all) { return all; }
  static Queue<Integer> queue(Queue<Integer> all) { return all; }
  static Stack<Character> stack(Stack<Character> all) { return all; }
  static Iterable<Integer> each(Iterable<Integer> all) { return all; }
  static Map<String, Integer> map(Map<String, Integer> all) { return all; }
  static TreeMap<Integer, List<String>> index(TreeMap<Integer, List<String>> all) { return all; }
  static Size other(Size size) { return size == Size.SMALL ? Size.LARGE : Size.SMALL; }
  static <T extends Comparable<T>> T most(T[] all) { return Collections.max(Arrays.asList(all)); }
  static <T> List<T> pair(T item) { return Arrays.asList(item, item); }
  private static int cube(int n) { return n * n * n; }
  private static int many(String[] all) { return all.length; }
  private static <T extends Comparable<T>> T least(List<T> all) { return Collections.min(all); }
  private static Secret swap(Secret secret) { return secret == Secret.A ? Secret.B : Secret.A; }
  static int risky(int n) throws Oops { if (n < 0) throw new Oops("Below Zero"); return n; }
  static int roll() { return new Random().nextInt(6) + 1; }
  static void greet(String name) { if (!name.isEmpty()) System.out.println("Hello, " + name + "!"); }
  static int ask() { System.out.print("Age? "); return new Scanner(System.in).nextInt(); }
  public static void main(String[] args) {
    System.out.print("Number: ");
    System.out.println("A third is " + new Scanner(System.in).nextInt() / 3.0 + (args.length > 0 ? " " + args[0] : ""));
  }
}
