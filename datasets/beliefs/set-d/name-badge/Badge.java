import java.util.Scanner;

public class Badge {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Full name: ");
        String name = in.nextLine();
        System.out.print("Department: ");
        String dept = in.nextLine();
        System.out.println("Hello " + name.split(" ")[0]);
        System.out.println("You work in " + dept);
        if (name.length() > 12) {
            System.out.println("Name too long for badge");
        }
    }
}
