import java.util.Scanner;

public class Parrot {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            String line = in.nextLine();
            if (line.equalsIgnoreCase("bye")) {
                break;
            }
            if (line.contains("cracker")) {
                System.out.println("Yum yum");
            } else {
                System.out.println("Squawk " + line);
            }
        }
        System.out.println("Polly flies off");
    }
}
