import java.util.*;

public class Tables {
    static void show(int n) {
        int k = 1;
        int running = n;
        while (k < 11) {
            System.out.printf("%d times %d is %d%n", k, n, running);
            running += n;
            k++;
        }
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("Enter a number to practise");
        show(kb.nextInt());
    }
}
