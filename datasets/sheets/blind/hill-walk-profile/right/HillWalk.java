import java.util.Scanner;

public class HillWalk {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Checkpoints: ");
        int n = in.nextInt();
        int ascent = 0;
        int previous = 0;
        for (int i = 0; i < n; i++) {
            System.out.print("Altitude: ");
            int altitude = in.nextInt();
            if (i > 0 && altitude > previous) {
                ascent += altitude - previous;
            }
            previous = altitude;
        }
        System.out.println("Ascent: " + ascent + " m");
        if (ascent < 300) {
            System.out.println("Easy");
        } else if (ascent < 800) {
            System.out.println("Moderate");
        } else {
            System.out.println("Strenuous");
        }
    }
}
