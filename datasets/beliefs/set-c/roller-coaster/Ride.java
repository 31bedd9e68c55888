import java.util.Scanner;

public class Ride {
    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        System.out.print("Height in cm: ");
        int height = reader.nextInt();
        System.out.print("Age: ");
        int age = reader.nextInt();

        if (height >= 140 || age >= 10) {
            System.out.println("Hop on!");
            int tokens = age < 16 ? 3 : 5;
            System.out.println("That will be " + tokens + " tokens");
        } else {
            System.out.println("Sorry, maybe next year");
        }
    }
}
