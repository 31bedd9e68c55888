public class LetterMix {
  public static boolean check(String a, String b) {
    if (a.length() != b.length()) return false;
    int[] tally = new int[256];
    for (int i = 0; i < a.length(); i++) {
      tally[a.charAt(i)]++;
      tally[b.charAt(i)]--;
    }
    for (int t : tally) if (t != 0) return false;
    return true;
  }

  public static void main(String[] args) {
    System.out.println(check("dusty", "study"));
  }
}
