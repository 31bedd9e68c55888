public class LiftPass {
    public static int price(int age, int days) {
        int perDay = 40;
        if (age < 16) {
            perDay = 22;
        }
        int total = perDay * days;
        if (days >= 6) {
            total = total - 25;
        }
        return total;
    }
}
