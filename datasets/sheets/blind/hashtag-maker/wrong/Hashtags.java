public class Hashtags {
    public static String toTag(String title) {
        String tag = "#";
        String[] words = title.split(" ");
        for (String word : words) {
            tag += word.substring(0, 1).toUpperCase();
            tag += word.substring(1);
        }
        return tag;
    }
}
