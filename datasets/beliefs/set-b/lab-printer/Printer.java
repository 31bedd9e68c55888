public class Printer {

    public static void collatz(int n) {
        while (n != 1) {
            System.out.print(n + " ");
            if (n % 2 == 0) n = n / 2;
            else n = 3 * n + 1;
        }
        System.out.println();
    }

    public static void describePh(double ph) {
        if (ph < 7) System.out.println("acidic");
        if (ph == 7) System.out.println("neutral");
        else System.out.println("alkaline");
    }
}
