public class DrivingTest {
    public static boolean passes(int minors, int serious, boolean eyesightOk) {
        if (!eyesightOk) {
            return false;
        }
        if (serious > 0) {
            return false;
        }
        return minors <= 15;
    }
}
