import java.util.Scanner;

public class Countdown {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int start = in.nextInt();
        int step = in.nextInt();
        for (int n = start; n > 0; n -= step) {
            System.out.println(n);
        }
        System.out.println("Lift off!");
    }
}
