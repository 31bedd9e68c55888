public class Volleyball {
    public static boolean setOver(int setNumber, int home, int away) {
        int target = 25;
        if (setNumber == 5) {
            target = 15;
        }
        return home >= target || away >= target && Math.abs(home - away) >= 2;
    }
}
