import java.util.Scanner;

public class Swim {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int swimmers = 0;
        int total = 0;
        int lengths = in.nextInt();
        while (lengths > 0) {
            swimmers++;
            total += lengths;
            lengths = in.nextInt();
        }
        System.out.println("Swimmers: " + swimmers);
        System.out.println("Metres: " + total * 25);
    }
}
