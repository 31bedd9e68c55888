import java.util.*;

public class Quiz {
    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        String[][] qs = {{"France", "Paris"}, {"Peru", "Lima"}};
        int score = 0;
        for (String[] q : qs) {
            System.out.println("Capital of " + q[0] + "?");
            if (keys.nextLine().equalsIgnoreCase(q[1])) score++;
        }
        System.out.println("You scored " + score);
    }
}
