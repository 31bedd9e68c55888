import java.util.Arrays;

public class TriangleCheck {
    public static boolean isRightAngled(int a, int b, int c) {
        int[] s = {a, b, c};
        Arrays.sort(s);
        return s[0] * s[0] + s[1] * s[1] == s[2] * s[2];
    }
}
