public class Privacy {
    public static String hideDigits(String account) {
        if (account.length() <= 4) {
            return account;
        }
        int starCount = account.length() - 4;
        return "*".repeat(starCount) + account.substring(starCount);
    }
}
