public class Boathouse {
    public static int rentalFee(int hours, boolean member) {
        int fee = hours <= 2 ? hours * 9 : 18 + (hours - 2) * 5;
        int discount = member ? 4 : 0;
        return Math.min(fee - discount, 40);
    }
}
