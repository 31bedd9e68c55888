public class Rabbits {
  /** Returns the nth Fibonacci number, counting from fibonacci(0) = 1. */
  public static int fibonacci(int n) {
    return n < 2 ? 1 : fibonacci(n - 1) + fibonacci(n - 2);
  }
}
