import java.util.Scanner;

public class FilmLength {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Minutes? ");
        int minutes = in.nextInt();
        if (minutes <= 0) {
            System.out.println("Not a film");
        } else if (minutes < 60) {
            System.out.println(minutes + " min");
        } else if (minutes % 60 == 0) {
            System.out.println(minutes / 60 + " h");
        } else {
            System.out.println(minutes / 60 + " h " + minutes % 60 + " min");
        }
    }
}
