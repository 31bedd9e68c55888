import java.util.Scanner;

public class Angling {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int kept = 0;
        int longest = 0;
        while (true) {
            System.out.print("Length: ");
            int length = in.nextInt();
            if (length == 0) break;
            if (length >= 25) {
                kept++;
                longest = length;
            }
        }
        if (kept == 0) {
            System.out.println("No catch");
        } else {
            System.out.println("Fish kept: " + kept);
            System.out.println("Longest: " + longest + " cm");
        }
    }
}
