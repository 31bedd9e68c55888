public class Hashtags {
    static String makeTag(String phrase) {
        return "#" + phrase.replace(" ", "");
    }

    static int countTags(String text) {
        int n = 0;
        for (String w : text.split(" ")) {
            if (w.contains("#")) {
                n++;
            }
        }
        return n;
    }

    static String stripHash(String tag) {
        return tag.substring(1);
    }
}
