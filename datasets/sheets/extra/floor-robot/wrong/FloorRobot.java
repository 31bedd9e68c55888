import java.util.Scanner;

public class FloorRobot {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[] names = {"north", "east", "south", "west"};
        int x = 0;
        int y = 0;
        int facing = 0;
        String command = in.next();
        while (!command.equals("stop")) {
            if (command.equals("right")) {
                facing = (facing + 1) % 4;
            } else if (command.equals("left")) {
                facing = Math.abs(facing - 1) % 4;
            } else if (command.equals("step")) {
                if (facing == 0) {
                    y++;
                } else if (facing == 1) {
                    x++;
                } else if (facing == 2) {
                    y--;
                } else {
                    x--;
                }
            }
            command = in.next();
        }
        System.out.println(x + " " + y + " " + names[facing]);
    }
}
