import java.util.Scanner;

public class Votes {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int yes = 0;
        int no = 0;
        int spoiled = 0;
        String word = in.next();
        while (!word.equalsIgnoreCase("end")) {
            if (word.equalsIgnoreCase("yes")) {
                yes++;
            } else if (word.equalsIgnoreCase("no")) {
                no++;
            } else {
                spoiled++;
            }
            word = in.next();
        }
        System.out.println("Yes: " + yes);
        System.out.println("No: " + no);
        System.out.println("Spoiled: " + spoiled);
        System.out.println(yes > no ? "Motion passed" : "Motion failed");
    }
}
