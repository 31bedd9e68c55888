import java.util.*;

// second attempt
public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("Interest rate in percent: ");
        double a = input.nextDouble();
        if (a <= 0) {
            System.out.println("The savings never double");
            return;
        }
        double b = 1;
        int c = 0;
        while (b < 2) {
            b *= 1 + a / 100;
            c++;
        }
        System.out.println("Years to double: " + c);
    }
}
