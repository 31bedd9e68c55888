public class Raffle {
    public static int prize(int ticket) {
        int pounds = 0;
        if (ticket % 100 == 0) {
            pounds = 20;
        } else if (ticket % 5 == 0) {
            pounds = 2;
        }
        if (ticket % 7 == 0) {
            pounds += 1;
        }
        return pounds;
    }
}
