import java.util.Scanner;

public class Pace {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Distance (km): ");
        int km = in.nextInt();
        System.out.print("Time (min): ");
        int minutes = in.nextInt();
        if (km <= 0 || minutes <= 0) {
            System.out.println("Invalid run");
            return;
        }
        int pace = minutes * 60 / km;
        int seconds = pace % 60;
        System.out.println("Pace: " + pace / 60 + ":" + (seconds < 10 ? "0" : "") + seconds + " per km");
    }
}
