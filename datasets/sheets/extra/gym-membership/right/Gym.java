public class Gym {
    public static int monthlyFee(int age, boolean student, boolean offPeak) {
        int fee = 40;
        if (student || age >= 65) {
            fee -= 12;
        }
        if (offPeak) {
            fee -= 5;
        }
        return fee;
    }
}
