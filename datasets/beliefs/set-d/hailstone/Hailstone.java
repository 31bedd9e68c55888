import java.util.Scanner;

public class Hailstone {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Start: ");
        int n = in.nextInt();
        int steps = 0;
        int top = n;
        while (n > 1) {
            n = n % 2 == 0 ? n / 2 : 3 * n + 1;
            top = Math.max(top, n);
            steps++;
        }
        System.out.println("Took " + steps + " steps");
        System.out.println("Highest " + top);
    }
}
