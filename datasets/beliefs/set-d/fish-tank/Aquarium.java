import java.util.Map;

public class Aquarium {
    public static int maxFish(int litres) {
        return litres / 4;
    }

    public static double foodG(int fish, int days) {
        return fish * days * 0.25;
    }

    public static boolean phOk(double ph) {
        return ph > 6.5 && ph < 7.5;
    }

    public static int headcount(Map<String, Integer> stock) {
        return stock.size();
    }
}
