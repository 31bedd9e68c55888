import java.util.Scanner;

/** Reads numbers until a zero, and prints how many were positive and how many negative. */
public class SignTally {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int positives = 0;
    int negatives = 0;
    while (true) {
      System.out.print("Next number (zero to stop): ");
      int number = in.nextInt();
      if (number == 0) {
        break;
      }
      if (number > 0) {
        positives++;
      } else {
        negatives++;
      }
    }
    System.out.println("Positives: " + positives);
    System.out.println("Negatives: " + negatives);
  }
}
