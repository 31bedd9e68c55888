public class Masker {
    public static String mask(String number) {
        String result = "";
        for (int i = 0; i < number.length(); i++) {
            char c = number.charAt(i);
            if (i < number.length() - 4 && c != ' ') {
                result += "*";
            } else {
                result += c;
            }
        }
        return result;
    }
}
