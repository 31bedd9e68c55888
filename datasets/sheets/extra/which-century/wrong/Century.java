public class Century {
    public static int of(int year) {
        if (year < 1) {
            return -1;
        }
        return year / 100 + 1;
    }
}
