import java.util.*;

public class Smoothie {
  public static boolean hasNuts(List<String> items) {
    return items.contains("almond") || items.contains("peanut");
  }

  public static int calories(List<String> items) {
    return items.size() * 45;
  }

  public static List<String> firstTwo(List<String> items) {
    return items.subList(0, 2);
  }
}
