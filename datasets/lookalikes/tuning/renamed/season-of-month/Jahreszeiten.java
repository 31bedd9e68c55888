import java.util.Scanner;

public class Jahreszeiten {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.print("Month number: ");
        int monat = kb.nextInt();
        String jahreszeit =
                switch (monat) {
                    case 12, 1, 2 -> "Winter";
                    case 3, 4, 5 -> "Spring";
                    case 6, 7, 8 -> "Summer";
                    case 9, 10, 11 -> "Autumn";
                    default -> "No such month";
                };
        System.out.println(jahreszeit);
    }
}
