import java.util.Scanner;

public class App {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int a = 0;
        int b = 0;
        while (true) {
            System.out.print("Next number (zero to stop): ");
            int c = scan.nextInt();
            if (c == 0) {
                break;
            }
            if (c > 0) {
                a++;
            } else {
                b++;
            }
        }
        System.out.println("Positives: " + a);
        System.out.println("Negatives: " + b);
    }
}
