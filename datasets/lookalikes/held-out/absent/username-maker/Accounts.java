import java.util.*;

public class Accounts {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.print("Surname: ");
        String last = scan.next();
        System.out.print("Year of entry: ");
        int year = scan.nextInt();
        System.out.println(
                "Your username is "
                        + last.substring(0, Math.min(4, last.length())).toLowerCase()
                        + year % 100);
    }
}
