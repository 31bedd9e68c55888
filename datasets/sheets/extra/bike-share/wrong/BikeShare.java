public class BikeShare {
    public static int cost(int minutes, boolean electric) {
        int pence = 100;
        if (minutes > 30) {
            int blocks = (minutes - 30) / 15 + 1;
            pence += blocks * 60;
        }
        if (electric) {
            pence *= 2;
        }
        return pence;
    }
}
