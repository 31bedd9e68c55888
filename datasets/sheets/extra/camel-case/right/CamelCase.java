public class CamelCase {
    public static String convert(String name) {
        String result = "";
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (i > 0 && name.charAt(i - 1) == '_') {
                c = Character.toUpperCase(c);
            }
            if (c != '_') {
                result += c;
            }
        }
        return result;
    }
}
