public class Receipt {
    public static String mask(String number) {
        String result = "";
        for (int i = 0; i < number.length(); i++) {
            char c = number.charAt(i);
            if (i < number.length() - 4 && c >= '0' && c <= '9') {
                result += '*';
            } else {
                result += c;
            }
        }
        return result;
    }
}
