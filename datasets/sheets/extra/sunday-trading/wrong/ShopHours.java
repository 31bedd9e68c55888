public class ShopHours {
    public static boolean isOpen(int day, int hour) {
        if (day == 7) {
            return hour >= 10 && hour <= 16;
        }
        return hour >= 8 && hour < 20;
    }
}
