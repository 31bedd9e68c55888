import java.util.Scanner;

// Exercise 9
public class Program {
    private static final int a = 42;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int b = 0;
        int c;
        do {
            System.out.print("Your guess: ");
            c = sc.nextInt();
            b++;
            if (c < a) {
                System.out.println("Too low");
            } else if (c > a) {
                System.out.println("Too high");
            }
        } while (c != a);
        System.out.println("Correct! Tries: " + b);
    }
}
