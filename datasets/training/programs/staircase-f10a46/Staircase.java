import java.util.Scanner;

public class Staircase {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Height: ");
        int height = in.nextInt();
        if (height < 1 || height > 12) {
            System.out.println("Out of range");
            return;
        }
        int used = 0;
        for (int row = 1; row <= height; row++) {
            for (int i = 0; i < row; i++) {
                System.out.print("*");
                used++;
            }
            System.out.println();
        }
        System.out.println("Stars used: " + used);
    }
}
