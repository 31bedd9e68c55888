public class TriangleType {
  /** Names the type of the triangle with these three sides. */
  public static String classify(int a, int b, int c) {
    if (a + b <= c || a + c <= b || b + c <= a) {
      throw new IllegalArgumentException("These sides make no triangle");
    }
    if (a == b && b == c) {
      return "equilateral";
    }
    if (a == b || b == c || a == c) {
      return "isosceles";
    }
    return "scalene";
  }
}
