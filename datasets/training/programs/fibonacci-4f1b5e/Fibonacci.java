public class Fibonacci {
  /** Returns the nth Fibonacci number, counting from fibonacci(0) = 0. */
  public static int fibonacci(int n) {
    if (n < 0) {
      throw new IllegalArgumentException("n must not be negative");
    }
    if (n < 2) {
      return n;
    }
    return fibonacci(n - 1) + fibonacci(n - 2);
  }
}
