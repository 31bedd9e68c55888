import java.util.Scanner;

public class RobotMenu {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int pos = 0;
        String c = "";
        while (!c.equals("q")) {
            System.out.println("f) forward  b) back  w) where  q) quit");
            c = in.next();
            if (c.equals("f")) {
                System.out.print("Steps: ");
                pos += in.nextInt();
            } else if (c.equals("b")) {
                System.out.print("Steps: ");
                pos = -in.nextInt();
            } else if (c.equals("w")) {
                System.out.println("Position " + pos);
            } else if (!c.equals("q")) {
                System.out.println("Unknown command");
            }
        }
        System.out.println("Powering down");
    }
}
