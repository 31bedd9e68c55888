import java.util.Scanner;

// Exercise 8
public class Points {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("x1 y1: ");
        int x1 = in.nextInt(), y1 = in.nextInt();
        System.out.print("x2 y2: ");
        int x2 = in.nextInt(), y2 = in.nextInt();
        System.out.println("Distance: " + Math.hypot(x2 - x1, y2 - y1));
    }
}
