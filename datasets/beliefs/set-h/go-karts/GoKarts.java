import java.util.Scanner;

public class GoKarts {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Driver name: ");
        String name = in.nextLine();
        System.out.print("Height in cm: ");
        int height = Integer.parseInt(in.nextLine());
        System.out.println("Welcome " + name);
        if (height > 150) {
            System.out.println("You get the turbo kart");
            System.out.println("Fee: 18.5");
        } else {
            System.out.println("You get the junior kart");
            System.out.println("Fee: 11.25");
        }
    }
}
