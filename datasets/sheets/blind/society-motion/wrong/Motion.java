import java.util.Scanner;

public class Motion {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Members present: ");
        int members = sc.nextInt();
        int yes = 0;
        int no = 0;
        for (int i = 0; i < members; i++) {
            System.out.print("Vote: ");
            String vote = sc.next();
            if (vote.equals("yes")) {
                yes++;
            } else if (vote.equals("no")) {
                no++;
            }
        }
        System.out.println("For " + yes + ", against " + no);
        if (yes > no) {
            System.out.println("Carried");
        } else {
            System.out.println("Defeated");
        }
    }
}
