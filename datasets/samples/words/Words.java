public class Words {

  /** Counts the letters a, e, i, o and u. */
  public static int countVowels(String text) {
    int count = 0;
    for (char letter : text.toCharArray()) {
      if ("aeiou".indexOf(letter) >= 0) {
        count++;
      }
    }
    return count;
  }

  /** Joins the first letter of each part of a name. */
  public static String initials(String fullName) {
    String initials = "";
    for (String part : fullName.split(" ")) {
      initials += part.charAt(0);
    }
    return initials.toUpperCase();
  }

  /** Writes the text in capitals, with an exclamation mark. */
  public static String shout(String text) {
    return text.toUpperCase() + "!";
  }
}
