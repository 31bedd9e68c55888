public class Postage {
  /** Returns the price in cents of posting a parcel of 1 to 2000 grams. */
  public static int cost(int grams, boolean express) {
    if (grams < 1 || grams > 2000) {
      throw new IllegalArgumentException("A parcel must weigh from 1 to 2000 grams");
    }
    int price;
    if (grams <= 100) {
      price = 150;
    } else if (grams <= 500) {
      price = 320;
    } else {
      price = 600;
    }
    if (express) {
      price *= 2;
    }
    return price;
  }
}
