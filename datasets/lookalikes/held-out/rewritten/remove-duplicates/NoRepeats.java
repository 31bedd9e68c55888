import java.util.LinkedHashSet;

// Week 7 lab
public class NoRepeats {
    public static int[] unique(int[] arr) {
        LinkedHashSet<Integer> set = new LinkedHashSet<>();
        for (int a : arr) set.add(a);
        int[] out = new int[set.size()];
        int n = 0;
        for (int a : set) {
            out[n] = a;
            n++;
        }
        return out;
    }
}
