public class WordGames {

  public static String pigLatin(String word) {
    return word.substring(1) + word.charAt(0) + "ay";
  }

  public static boolean rhymes(String a, String b) {
    String endA = a.substring(a.length() - 2);
    String endB = b.substring(b.length() - 2);
    return endA == endB;
  }

  public static String hide(String word, char letter) {
    return word.replace(letter, '*');
  }
}
