import java.util.Scanner;

public class Arrival {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Hour: ");
        int hour = in.nextInt();
        System.out.print("Minute: ");
        int minute = in.nextInt();
        System.out.print("Journey: ");
        int journey = in.nextInt();
        minute += journey;
        hour += minute / 60;
        minute %= 60;
        String note = "";
        if (hour > 24) {
            hour -= 24;
            note = " (next day)";
        }
        System.out.printf("Arrives at %02d:%02d%s%n", hour, minute, note);
    }
}
