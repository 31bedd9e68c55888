import java.util.*;

public class EquationSolver {
    static double delta(int p, int q, int r) {
        return Math.pow(q, 2) - 4.0 * p * r;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println("Give the three coefficients");
        int p = input.nextInt(), q = input.nextInt(), r = input.nextInt();
        if (delta(p, q, r) >= 0) {
            for (int sign = 1; sign >= -1; sign -= 2)
                System.out.println("x = " + (-q + sign * Math.sqrt(delta(p, q, r))) / (2 * p));
        } else System.out.println("The solutions are imaginary");
    }
}
