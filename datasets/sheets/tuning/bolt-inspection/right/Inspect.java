import java.util.Scanner;

public class Inspect {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int passed = 0;
        int tooShort = 0;
        int tooLong = 0;
        int length = in.nextInt();
        while (length != 0) {
            if (length < 48) {
                tooShort++;
            } else if (length > 52) {
                tooLong++;
            } else {
                passed++;
            }
            length = in.nextInt();
        }
        System.out.println("Passed: " + passed);
        System.out.println("Short: " + tooShort);
        System.out.println("Long: " + tooLong);
        int rejected = tooShort + tooLong;
        if (rejected * 4 > passed + rejected) {
            System.out.println("STOP THE MACHINE");
        }
    }
}
