public class Isogram {
  public static boolean isIsogram(String word) {
    String lower = word.toLowerCase();
    for (char letter = 'a'; letter <= 'z'; letter++)
      if (lower.indexOf(letter) != lower.lastIndexOf(letter)) return false;
    return true;
  }
}
