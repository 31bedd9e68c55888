public class CardMask {
  /** Hides all but the last four characters behind stars. */
  public static String mask(String cardNumber) {
    if (cardNumber.length() <= 4) {
      return cardNumber;
    }
    int hidden = cardNumber.length() - 4;
    return "*".repeat(hidden) + cardNumber.substring(hidden);
  }
}
