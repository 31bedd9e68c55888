public class Typesetter {
    public static int pieces(int first, int last) {
        int total = 0;
        for (int page = first; page <= last; page++) {
            int rest = page;
            total++;
            while (rest > 10) {
                rest /= 10;
                total++;
            }
        }
        return total;
    }
}
