public class Fines {

    // 25 cents a day, never more than 10 dollars
    public static double fine(int daysLate) {
        if (daysLate < 0) {
            throw new IllegalArgumentException("days cannot be negative");
        }
        double amount = daysLate * 0.25;
        if (amount > 10) {
            amount = 10;
        }
        return amount;
    }

    public static boolean canBorrow(int booksOut, boolean hasCard) {
        return hasCard == true && booksOut <= 5;
    }
}
