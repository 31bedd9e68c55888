import java.util.Scanner;

public class LapTimes {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int best = 9999;
        int laps = 0;
        String again;
        do {
            System.out.print("Lap time: ");
            int t = in.nextInt();
            laps++;
            if (t < best) {
                best = t;
            }
            System.out.print("Another? (y/n) ");
            again = in.next();
        } while (again.equals("y"));
        System.out.println("Best " + best);
        System.out.println(laps + " laps run");
    }
}
