public class Cards {
    public static int handValue(String hand) {
        int v = 0;
        boolean ace = false;
        for (char c : hand.toCharArray()) {
            if (c == 'A') {
                ace = true;
                v++;
            } else v += Character.isDigit(c) ? c - '0' : 10;
        }
        return ace && v <= 11 ? v + 10 : v;
    }
}
