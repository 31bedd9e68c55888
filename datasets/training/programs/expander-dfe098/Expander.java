public class Expander {
    public static String decode(String encoded) {
        String text = "";
        for (int i = 0; i < encoded.length(); i += 2)
            for (int k = 0; k < encoded.charAt(i + 1) - '0'; k++) text += encoded.charAt(i);
        return text;
    }
}
