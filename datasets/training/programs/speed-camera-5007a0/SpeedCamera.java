public class SpeedCamera {
    public static int ticket(int speed, int limit, boolean schoolZone) {
        if (speed < 0 || limit <= 0) {
            return -1;
        }
        int over = speed - limit;
        int fine = 0;
        if (over >= 30) {
            fine = 400;
        } else if (over >= 15) {
            fine = 150;
        } else if (over >= 5) {
            fine = 60;
        }
        return schoolZone ? fine * 2 : fine;
    }
}
