import java.util.Scanner;

public class StarSign {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Your name: ");
        String name = sc.nextLine();
        System.out.print("Birth month: ");
        String month = sc.nextLine();
        switch (month) {
            case "April": System.out.println(name + " is an Aries");
            case "May": System.out.println(name + " is a Taurus");
            break;
            default: System.out.println("The stars are silent");
        }
    }
}
