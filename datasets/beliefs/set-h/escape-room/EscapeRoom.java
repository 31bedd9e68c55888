import java.util.Scanner;

public class EscapeRoom {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("What has keys but no locks?");
        String answer = in.nextLine();
        if (answer.equals("piano")) {
            System.out.println("The door opens");
        } else {
            System.out.println("Still trapped");
        }
    }
}
