import java.util.Scanner;

public class BirdCount {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = 0;
        String longest = "";
        System.out.println("Enter birds, done to finish");
        String b = in.nextLine();
        while (!b.equals("done")) {
            n++;
            if (b.length() >= longest.length()) {
                longest = b;
            }
            b = in.nextLine();
        }
        System.out.println("Spotted " + n);
        System.out.println("Longest name " + longest);
    }
}
