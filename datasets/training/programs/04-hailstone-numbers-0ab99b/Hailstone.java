public class Hailstone {
  /** Returns how many steps it takes to get from start to 1. */
  public static int steps(int start) {
    checkStart(start);
    int number = start;
    int steps = 0;
    while (number > 1) {
      number = next(number);
      steps++;
    }
    return steps;
  }

  /** Returns the largest number on the way from start to 1. */
  public static int peak(int start) {
    checkStart(start);
    int number = start;
    int peak = start;
    while (number > 1) {
      number = next(number);
      if (number > peak) {
        peak = number;
      }
    }
    return peak;
  }

  private static int next(int number) {
    if (number % 2 == 0) {
      return number / 2;
    }
    return 3 * number + 1;
  }

  private static void checkStart(int start) {
    if (start < 1 || start > 10000) {
      throw new IllegalArgumentException("The start must be from 1 to 10000");
    }
  }
}
