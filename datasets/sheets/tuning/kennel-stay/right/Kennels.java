public class Kennels {
    public static int bill(int kg, int nights) {
        if (kg <= 0 || nights <= 0) return -1;
        int rate;
        if (kg <= 10) rate = 18;
        else if (kg <= 25) rate = 24;
        else rate = 31;
        int free = nights >= 7 ? 1 : 0;
        return rate * (nights - free);
    }
}
