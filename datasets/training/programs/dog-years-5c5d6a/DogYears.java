import java.util.Scanner;

public class DogYears {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Dog's age: ");
        int age = in.nextInt();
        if (age < 0) {
            System.out.println("Age cannot be negative");
            return;
        }
        int human;
        if (age == 0) {
            human = 0;
        } else if (age == 1) {
            human = 15;
        } else {
            human = 24 + (age - 2) * 5;
        }
        System.out.println("Human years: " + human);
        if (age >= 10) {
            System.out.println("Senior dog");
        }
    }
}
