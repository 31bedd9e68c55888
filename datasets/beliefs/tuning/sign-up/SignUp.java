import java.util.Scanner;

public class SignUp {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("First name: ");
        String first = input.nextLine();
        System.out.print("Last name: ");
        String last = input.nextLine();
        System.out.print("Year of birth: ");
        int year = Integer.parseInt(input.nextLine());
        System.out.print("Newsletter (y/n)? ");
        String news = input.nextLine();

        System.out.println("Username: " + makeUsername(first, last, year));
        if (news == "y") {
            System.out.println("Subscribed");
        }
        input.close();
    }

    static String makeUsername(String first, String last, int year) {
        return (first.charAt(0) + last + year % 100).toLowerCase();
    }
}
