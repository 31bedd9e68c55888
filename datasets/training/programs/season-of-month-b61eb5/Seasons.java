import java.util.Scanner;

/** Reads the number of a month and prints its season in the northern hemisphere. */
public class Seasons {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.print("Month number: ");
    int month = in.nextInt();
    String season =
        switch (month) {
          case 12, 1, 2 -> "Winter";
          case 3, 4, 5 -> "Spring";
          case 6, 7, 8 -> "Summer";
          case 9, 10, 11 -> "Autumn";
          default -> "No such month";
        };
    System.out.println(season);
  }
}
