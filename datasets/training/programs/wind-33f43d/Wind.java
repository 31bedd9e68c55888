import java.util.Scanner;

public class Wind {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Wind speed in knots? ");
        int knots = in.nextInt();
        if (knots < 0) {
            System.out.println("Sensor error");
            return;
        }
        System.out.printf("That is %.1f km/h%n", knots * 1.852);
        String flag;
        if (knots < 11) {
            flag = "Green";
        } else if (knots <= 21) {
            flag = "Yellow";
        } else if (knots <= 33) {
            flag = "Red";
        } else {
            flag = "Black";
        }
        System.out.println("Flag: " + flag);
    }
}
