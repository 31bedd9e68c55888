public class ToFahrenheit {
  /** Converts degrees Celsius to Fahrenheit. */
  public static double toFahrenheit(double celsius) {
    return celsius * 9 / 5 + 32;
  }
}
