public class Hashtag {
    public static String make(String slogan) {
        if (slogan.trim().isEmpty()) {
            return "";
        }
        StringBuilder tag = new StringBuilder("#");
        for (String word : slogan.trim().split(" +")) {
            tag.append(Character.toUpperCase(word.charAt(0)));
            tag.append(word.substring(1).toLowerCase());
        }
        return tag.toString();
    }
}
