import java.util.*;

public class MultiplicationChart {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("Which table? ");
        int num = input.nextInt();
        if (num < 1) {
            System.out.println("The number must be positive");
            return;
        }
        for (int mult = 1; mult <= 10; mult++) {
            System.out.println(num + " x " + mult + " = " + num * mult);
        }
    }
}
