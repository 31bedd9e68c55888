import java.util.Scanner;

public class Sandwich {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int count = 0;
    String item = "";
    while (!item.equals("done")) {
      System.out.print("Add a filling: ");
      item = in.nextLine();
      if (item.equals("anchovy")) {
        System.out.println("Sold out");
      }
      count++;
    }
    System.out.println(count + " fillings, enjoy");
  }
}
