public class Weather {
  public static String describe(int knots) {
    if (knots < 1) return "calm";
    if (knots < 28) return "breeze";
    if (knots < 48) return "gale";
    return knots < 64 ? "storm" : "hurricane";
  }
}
