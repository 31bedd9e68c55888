public class Microwave {
    public static int seconds(int packetSeconds, int packetWatts, int myWatts) {
        double energy = packetSeconds * packetWatts;
        return (int) Math.ceil(energy / myWatts);
    }
}
