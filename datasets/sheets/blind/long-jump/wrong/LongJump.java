import java.util.Scanner;

public class LongJump {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int best = 0;
        for (int i = 1; i <= 3; i++) {
            System.out.print("Attempt " + i + ": ");
            String line = sc.nextLine().trim();
            if (!line.equals("X")) {
                best = Math.max(best, Integer.parseInt(line));
            }
        }
        System.out.println("Best: " + best + " cm");
        if (best >= 550) {
            System.out.println("Qualified");
        } else {
            System.out.println("Not qualified");
        }
    }
}
