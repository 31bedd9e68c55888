public class Postage {
  /** Returns the price in cents of posting a parcel of 1 to 2000 grams. */
  public static int cost(int grams, boolean express) {
    // Write your code here.
    return 0;
  }
}
