import java.util.*;

public class MonthNames {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String[] names = {
            "January",
            "February",
            "March",
            "April",
            "May",
            "June",
            "July",
            "August",
            "September",
            "October",
            "November",
            "December"
        };
        System.out.print("Month number: ");
        int month = sc.nextInt();
        if (month < 1 || month > 12) System.out.println("Invalid month");
        else System.out.println(names[month - 1]);
    }
}
