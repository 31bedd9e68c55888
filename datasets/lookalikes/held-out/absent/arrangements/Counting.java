public class Counting {
    public static int permutations(int n, int k) {
        if (k == 0) return 1;
        return n * permutations(n - 1, k - 1);
    }
}
