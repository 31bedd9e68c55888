// Week 2 lab
public class Test1 {
    private static final int[] a = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
    private static final String[] b = {
        "M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"
    };

    public static String check(int c) {
        if (c < 1 || c > 3999) {
            throw new IllegalArgumentException("Number must be from 1 to 3999");
        }
        StringBuilder x = new StringBuilder();
        for (int y = 0; y < a.length; y++) {
            while (c >= a[y]) {
                x.append(b[y]);
                c -= a[y];
            }
        }
        return x.toString();
    }
}
