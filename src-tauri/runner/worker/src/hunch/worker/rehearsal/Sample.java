package hunch.worker.rehearsal;

import java.util.Scanner;

/** Stands in for a student's class while the worker warms up. */
final class Sample {
  private Sample() {}

  static int factorial(int n) {
    if (n < 0) {
      throw new IllegalArgumentException("negative: " + n);
    }
    int product = 1;
    for (int i = 2; i <= n; i++) {
      product *= i;
    }
    return product;
  }

  static void greet() {
    System.out.printf("Hello %d%n", new Scanner("5").nextInt() + Math.round(Math.random()));
  }
}
