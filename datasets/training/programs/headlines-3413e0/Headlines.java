public class Headlines {
    public static String shorten(String text, int width) {
        if (width < 4) {
            throw new IllegalArgumentException("too narrow");
        }
        if (text.length() <= width) {
            return text;
        }
        return text.substring(0, width - 3) + "...";
    }
}
