public class Premium {
    public static int quote(int age, int claimFreeYears) {
        if (age < 17 || claimFreeYears < 0) {
            throw new IllegalArgumentException("Invalid age or years");
        }
        int premium = 600;
        premium -= 50 * Math.min(claimFreeYears, 6);
        if (age < 25) {
            premium += 200;
        }
        return premium;
    }
}
