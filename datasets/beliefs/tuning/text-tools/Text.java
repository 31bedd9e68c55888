public class Text {
  public static int wordCount(String s) {
    return s.split(" ").length;
  }

  public static String removeSpaces(String s) {
    return s.replace(" ", "");
  }

  public static char lastChar(String s) {
    return s.charAt(s.length() - 1);
  }

  public static String truncate(String s, int max) {
    if (s.length() <= max) return s;
    return s.substring(0, max) + "...";
  }

  public static boolean isAnagram(String a, String b) {
    char[] x = a.toCharArray();
    char[] y = b.toCharArray();
    java.util.Arrays.sort(x);
    java.util.Arrays.sort(y);
    return x.equals(y);
  }
}
