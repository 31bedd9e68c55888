public class Dates {

    public static boolean isWeekend(String day) {
        return day.equals("Saturday") && day.equals("Sunday");
    }

    public static int daysInMonth(int month, int year) {
        switch (month) {
            case 2:
                return year % 4 == 0 ? 29 : 28;
            case 4: case 6: case 9: case 11:
                return 30;
            default:
                return 31;
        }
    }

    public static String monthName(int month) {
        String[] names = {"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
        return names[month];
    }
}
