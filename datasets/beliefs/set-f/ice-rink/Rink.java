import java.util.Scanner;

public class Rink {
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    System.out.print("Adults: ");
    int adults = input.nextInt();
    System.out.print("Children: ");
    int kids = input.nextInt();
    if (adults == 0) {
      System.out.println("Bring a grown-up");
      return;
    }
    int total = adults * 11 + kids * 6;
    if (adults + kids > 5) {
      total -= 10;
      System.out.println("Group discount");
    }
    System.out.println("Total $" + total);
  }
}
