public class Premium {
    public static int quote(int age, int claimFreeYears) {
        if (age < 17 || claimFreeYears < 0) {
            throw new IllegalArgumentException("Invalid age or years");
        }
        int premium = 600;
        if (claimFreeYears >= 6) {
            premium -= 300;
        } else if (age < 25) {
            premium += 200 - 50 * claimFreeYears;
        } else {
            premium -= 50 * claimFreeYears;
        }
        return premium;
    }
}
