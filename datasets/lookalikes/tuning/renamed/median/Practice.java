import java.util.*;

// Week 4 lab
public class Practice {
    public static double process(int[] a) {
        if (a.length == 0) {
            throw new IllegalArgumentException("There are no values");
        }
        int[] b = a.clone();
        Arrays.sort(b);
        int c = b.length / 2;
        if (b.length % 2 == 1) {
            return b[c];
        }
        return (b[c - 1] + b[c]) / 2.0;
    }
}
