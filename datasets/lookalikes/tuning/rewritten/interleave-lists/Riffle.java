public class Riffle {
    public static String[] takeTurns(String[] a, String[] b) {
        String[] deck = new String[a.length + b.length];
        int x = 0, y = 0, n = 0;
        while (x < a.length && y < b.length) {
            deck[n++] = a[x++];
            deck[n++] = b[y++];
        }
        while (x < a.length) deck[n++] = a[x++];
        while (y < b.length) deck[n++] = b[y++];
        return deck;
    }
}
