public class Sleep {
    public static int slept(int bed, int wake) {
        return wake - bed;
    }

    public static double avg(double[] nights) {
        double s = 0;
        for (double n : nights) {
            s += n;
        }
        return s / nights.length;
    }

    public static int debt(int hours) {
        if (hours < 0) {
            throw new IllegalArgumentException("negative hours");
        }
        return Math.max(0, 8 - hours);
    }
}
