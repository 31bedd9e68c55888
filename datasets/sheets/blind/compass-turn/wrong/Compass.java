public class Compass {
    public static int turn(int heading, int angle) {
        int result = heading + angle;
        if (result < 0) {
            result += 360;
        }
        return result % 360;
    }
}
