import java.util.Scanner;

public class Fraction {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int top = in.nextInt();
        int bottom = in.nextInt();
        for (int d = 2; d <= top; d++) {
            while (top % d == 0 && bottom % d == 0) {
                top /= d;
                bottom /= d;
            }
        }
        if (bottom == 1) {
            System.out.println(top);
        } else {
            System.out.println(top + "/" + bottom);
        }
    }
}
