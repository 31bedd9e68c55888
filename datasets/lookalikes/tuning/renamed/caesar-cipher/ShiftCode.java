public class ShiftCode {
    public static String encode(String plain, int key) {
        StringBuilder out = new StringBuilder();
        for (char ch : plain.toCharArray()) {
            if (ch >= 'a' && ch <= 'z') {
                out.append((char) ('a' + Math.floorMod(ch - 'a' + key, 26)));
            } else if (ch >= 'A' && ch <= 'Z') {
                out.append((char) ('A' + Math.floorMod(ch - 'A' + key, 26)));
            } else {
                out.append(ch);
            }
        }
        return out.toString();
    }
}
