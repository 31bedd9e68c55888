import java.util.Scanner;

public class Referee {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Player 1: ");
        String a = in.nextLine().toLowerCase();
        System.out.print("Player 2: ");
        String b = in.nextLine().toLowerCase();
        boolean validA = a.equals("rock") || a.equals("paper") || a.equals("scissors");
        boolean validB = b.equals("rock") || b.equals("paper") || b.equals("scissors");
        boolean rockWins = a.equals("rock") && b.equals("scissors");
        boolean paperWins = a.equals("paper") && b.equals("rock");
        boolean scissorsWin = a.equals("scissors") && b.equals("paper");
        if (!validA || !validB) {
            System.out.println("Foul");
        } else if (a.equals(b)) {
            System.out.println("Draw");
        } else if (rockWins || paperWins || scissorsWin) {
            System.out.println("Player 1 wins");
        } else {
            System.out.println("Player 2 wins");
        }
    }
}
