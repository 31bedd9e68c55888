import java.util.Scanner;

public class Donations
{
    static Scanner in = new Scanner(System.in);

    public static void main(String[] args)
    {
        int total = 0;
        int count = 0;
        System.out.println("Enter donations, 0 to stop");
        int amount = in.nextInt();
        while (amount != 0)
        {
            total += amount;
            count++;
            amount = in.nextInt();
        }
        System.out.println("Raised: " + total);
        System.out.println("Average: " + total / count);
    }
}
