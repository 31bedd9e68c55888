import java.util.Scanner;

public class Enrol
{
    public static void main(String[] args)
    {
        Scanner s = new Scanner(System.in);
        System.out.print("Student name: ");
        String name = s.nextLine();
        System.out.print("Credits this term: ");
        int credits = Integer.parseInt(s.nextLine());
        System.out.print("Do you live on campus (y/n)? ");
        String campus = s.nextLine();

        double fees = credits * 120.5;
        if (campus.equals("y"))
            fees += 900;

        System.out.println(name + " is " + (credits > 12 ? "full time" : "part time"));
        System.out.printf("Fees: %.2f%n", fees);
        s.close();
    }
}
