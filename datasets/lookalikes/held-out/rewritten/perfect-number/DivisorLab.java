import java.util.ArrayList;

public class DivisorLab {
    static ArrayList<Long> properFactors(long n) {
        ArrayList<Long> fs = new ArrayList<>();
        for (long f = 1; f < n; f++) if (n % f == 0) fs.add(f);
        return fs;
    }

    public static boolean perfect(long n) {
        long left = n;
        for (long f : properFactors(n)) left -= f;
        return left == 0;
    }
}
