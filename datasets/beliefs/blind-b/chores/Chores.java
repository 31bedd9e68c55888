import java.util.ArrayList;
import java.util.Scanner;

public class Chores {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        ArrayList<String> jobs = new ArrayList<>();
        while (true) {
            System.out.println("[a]dd, [d]one, [l]ist, [q]uit");
            String cmd = in.nextLine();
            if (cmd.equals("a")) {
                System.out.println("What needs doing?");
                jobs.add(in.nextLine());
            } else if (cmd.equals("d")) {
                System.out.println("Which number?");
                int n = Integer.parseInt(in.nextLine());
                if (n < 1 || n > jobs.size()) {
                    System.out.println("No such job");
                } else {
                    System.out.println("Finished " + jobs.remove(n - 1));
                }
            } else if (cmd.equals("l")) {
                if (jobs.isEmpty()) {
                    System.out.println("Nothing to do");
                }
                for (int i = 0; i < jobs.size(); i++) {
                    System.out.println((i + 1) + ". " + jobs.get(i));
                }
            } else if (cmd.equals("q")) {
                break;
            } else {
                System.out.println("Try again");
            }
        }
        System.out.println("Jobs left: " + jobs.size());
    }
}
