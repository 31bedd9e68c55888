package park;

public class Fares {
  public static int sold;

  public static int of(int age) {
    return age < 12 ? 5 : 9;
  }
}
