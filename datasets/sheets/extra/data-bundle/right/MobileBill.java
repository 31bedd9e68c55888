public class MobileBill {
    public static int monthly(int megabytes) {
        int over = Math.max(0, megabytes - 2000);
        int blocks = (over + 499) / 500;
        return 1200 + Math.min(blocks * 250, 2000);
    }
}
