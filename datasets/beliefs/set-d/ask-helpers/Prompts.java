import java.util.Scanner;

public class Prompts {
    public static int askAge(Scanner in) {
        System.out.print("Age: ");
        int age = in.nextInt();
        while (age < 0) {
            System.out.println("Try again");
            age = in.nextInt();
        }
        return age;
    }

    public static boolean confirm(Scanner in) {
        System.out.print("Sure? ");
        return in.next().equals("yes");
    }

    public static String readCity() {
        Scanner in = new Scanner(System.in);
        System.out.print("City: ");
        return in.next();
    }
}
