public class Abundant {
  public static boolean isAbundant(int number) {
    int sum = 0;
    for (int d = 1; d < number; d++) if (number % d == 0) sum += d;
    return sum > number;
  }
}
