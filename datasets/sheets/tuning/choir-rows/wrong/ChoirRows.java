import java.util.Scanner;

public class ChoirRows {
    public static void main(String[] args) {
        int singers = new Scanner(System.in).nextInt();
        boolean found = false;
        for (int rows = 2; rows * rows < singers; rows++) {
            if (singers % rows == 0) {
                System.out.println(rows + " rows of " + singers / rows);
                found = true;
            }
        }
        if (!found) {
            System.out.println("No arrangement");
        }
    }
}
