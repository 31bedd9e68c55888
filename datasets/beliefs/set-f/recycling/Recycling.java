public class Recycling {
  enum Material {
    GLASS, PAPER, PLASTIC, FOOD
  }

  static String binColour(Material m) {
    if (m == Material.GLASS) {
      return "green";
    }
    if (m == Material.PAPER) {
      return "blue";
    }
    return "black";
  }

  static int refundCents(int bottles, int cans) {
    return bottles * 25 + cans * 10;
  }
}
