public class Donor {
    public static boolean canDonate(int age, double weightKg, int daysSinceLast) {
        return age >= 17 && age <= 65 && weightKg >= 50
                && (daysSinceLast > 84 || daysSinceLast == -1);
    }
}
