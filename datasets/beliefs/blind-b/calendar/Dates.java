public class Dates {
    public static boolean isLeap(int year) {
        return year % 4 == 0 && year % 100 != 0;
    }

    public static int daysInMonth(int month, int year) {
        if (month < 1 || month > 12) {
            return -1;
        }
        if (month == 2) {
            return isLeap(year) ? 29 : 28;
        }
        if (month == 4 || month == 6 || month == 9 || month == 11) {
            return 30;
        }
        return 31;
    }

    public static int dayOfYear(int day, int month, int year) {
        int total = day;
        for (int m = 1; m < month; m++) {
            total += daysInMonth(m, year);
        }
        return total;
    }
}
