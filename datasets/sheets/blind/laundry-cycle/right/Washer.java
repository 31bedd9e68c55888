public class Washer {
    public static int minutes(Fabric fabric, int loadKg, boolean quick) {
        int time;
        switch (fabric) {
            case COTTON:
                time = 90;
                break;
            case SYNTHETIC:
                time = 60;
                break;
            default:
                time = 40;
        }
        if (loadKg > 5) {
            time += (loadKg - 5) * 10;
        }
        if (quick) {
            time /= 2;
        }
        return time;
    }
}
