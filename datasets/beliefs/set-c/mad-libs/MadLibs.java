import java.util.Scanner;

public class MadLibs {
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    System.out.println("Give me an animal");
    String animal = input.nextLine();
    System.out.println("Give me a number");
    int number = Integer.parseInt(input.nextLine());
    System.out.println("Give me a food");
    String food = input.next();

    System.out.println("A " + animal + " ate " + number + " " + food + " for lunch.");
    System.out.println("Then it ate " + number * 2 + " more!");
    input.close();
  }
}
