public class Compass {
    public static int turn(int heading, int angle) {
        int result = heading + angle;
        while (result < 0) {
            result += 360;
        }
        return result % 360;
    }
}
