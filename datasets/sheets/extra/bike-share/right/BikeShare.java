public class BikeShare {
    public static int cost(int minutes, boolean electric) {
        int pence = 100;
        if (minutes > 30) {
            int blocks = (minutes - 30 + 14) / 15;
            pence += blocks * 60;
        }
        if (electric) {
            pence *= 2;
        }
        return pence;
    }
}
