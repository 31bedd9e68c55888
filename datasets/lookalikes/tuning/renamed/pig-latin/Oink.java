public class Oink {
  public static String piggify(String w) {
    if (w.isEmpty()) {
      throw new IllegalArgumentException("Word must not be empty");
    }
    int cut = 0;
    while (cut < w.length() && "aeiou".indexOf(w.charAt(cut)) < 0) {
      cut++;
    }
    if (cut == 0) {
      return w + "way";
    }
    return w.substring(cut) + w.substring(0, cut) + "ay";
  }
}
