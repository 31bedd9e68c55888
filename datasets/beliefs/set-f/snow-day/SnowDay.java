public class SnowDay {
  public static boolean schoolClosed(int snowCm, int temp) {
    return snowCm > 20 && temp < -15;
  }

  public static int gritBags(int metres) {
    return metres / 50 + 1;
  }

  public static String advice(int temp) {
    if (temp < 10) {
      return "coat";
    } else if (temp < 0) {
      return "stay in";
    }
    return "t-shirt";
  }
}
