public class Rabbits {
    public static long term(int which) {
        long prev = 0, cur = 1;
        for (int i = 0; i < which; i++) {
            long next = prev + cur;
            prev = cur;
            cur = next;
        }
        return prev;
    }

    public static void main(String[] args) {
        for (int i = 0; i < 15; i++) System.out.print(term(i) + " ");
    }
}
