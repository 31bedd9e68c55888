import java.util.Scanner;

public class Binary {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        if (n < 0) {
            System.out.println("No negatives");
        } else if (n == 0) {
            System.out.println("0");
        } else {
            String bits = "";
            while (n > 0) {
                bits = n % 2 + bits;
                n /= 2;
            }
            System.out.println(bits);
        }
    }
}
