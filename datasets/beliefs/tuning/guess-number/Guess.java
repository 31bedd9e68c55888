import java.util.*;

public class Guess {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int secret = 37;
        int tries = 0;
        while (true) {
            System.out.print("Your guess: ");
            int g = s.nextInt();
            if (g == secret) break;
            tries++;
            if (g > secret) System.out.println("Too high");
            else System.out.println("Too low");
        }
        System.out.println("Got it in " + tries + " tries");
    }
}
