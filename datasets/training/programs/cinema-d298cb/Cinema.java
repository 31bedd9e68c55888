public class Cinema {
    public static double ticketPrice(int age, boolean matinee) {
        if (age < 0) {
            throw new IllegalArgumentException("negative age");
        }
        if (age < 3) {
            return 0;
        }
        double price = 7.5;
        if (age <= 15) {
            price = 5.5;
        } else if (age < 65) {
            price = 11.0;
        }
        return matinee ? price - 2 : price;
    }
}
