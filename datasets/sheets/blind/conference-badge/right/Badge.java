import java.util.Scanner;

public class Badge {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Name: ");
        String name = in.nextLine();
        System.out.print("Type: ");
        String type = in.nextLine();
        if (name.length() > 10) {
            name = name.substring(0, 9) + ".";
        }
        if (type.equals("S")) {
            name = name.toUpperCase();
        }
        System.out.println("[" + name + "]");
    }
}
