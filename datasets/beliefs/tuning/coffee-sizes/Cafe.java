public class Cafe {
    public static double price(Size size, int shots, boolean oatMilk) {
        double p = 0;
        switch (size) {
            case SMALL:
                p = 2.0;
                break;
            case MEDIUM:
                p = 2.5;
            case EXTRA_LARGE:
                p = 3.5;
                break;
        }
        p += shots * 0.5;
        if (oatMilk) p += 0.25;
        return p;
    }

    public static Size sizeFor(int ml) {
        if (ml <= 250) return Size.SMALL;
        if (ml <= 400) return Size.MEDIUM;
        return Size.EXTRA_LARGE;
    }
}
