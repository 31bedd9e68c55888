public class Baggage {
    public static int fee(int kg, boolean gold) {
        if (kg > 45) {
            return -1;
        }
        int allowance = gold ? 32 : 23;
        return Math.max(0, kg - allowance) * 12;
    }
}
