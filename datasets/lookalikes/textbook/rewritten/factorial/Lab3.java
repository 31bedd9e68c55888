import java.util.Scanner;

class Lab3 {
  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    System.out.print("Number: ");
    int a = s.nextInt();
    int b = 1;
    for (int i = 1; i <= a; i++) {
      b *= i;
    }
    System.out.println("Answer " + b);
  }
}
