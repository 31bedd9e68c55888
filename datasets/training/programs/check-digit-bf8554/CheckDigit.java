public class CheckDigit {
    public static int checkDigit(String digits) {
        if (digits.isEmpty()) {
            throw new IllegalArgumentException("no digits");
        }
        int total = 0;
        for (int i = 0; i < digits.length(); i++) {
            char c = digits.charAt(i);
            if (c < '0' || c > '9') {
                throw new IllegalArgumentException("not a digit");
            }
            total += (c - '0') * (i + 1);
        }
        return total % 10;
    }

    public static String withCheckDigit(String digits) {
        return digits + checkDigit(digits);
    }
}
