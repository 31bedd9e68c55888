import java.util.*;

// Week 3 lab
public class Carousel {
    public static int[] shift(int[] a, int times) {
        for (int t = 0; t < times; t++) {
            int front = a[0];
            for (int i = 0; i < a.length - 1; i++) a[i] = a[i + 1];
            a[a.length - 1] = front;
        }
        return a;
    }

    public static void main(String[] args) {
        System.out.println(Arrays.toString(shift(new int[] {1, 2, 3}, 1)));
    }
}
