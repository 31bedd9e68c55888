public class PhotoKiosk {
    public static int orderCost(int prints) {
        if (prints == 0) return 0;
        if (prints > 200) return prints * 15;
        if (prints >= 50) return prints * 18;
        if (prints < 10) return prints * 20 + 99;
        return prints * 20;
    }
}
