import java.util.Scanner;

public class Totals
{
    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        int sum = 0, count = 0;
        System.out.println("Enter scores, -1 to stop");
        int x = in.nextInt();
        while (x != -1)
        {
            sum += x;
            count++;
            x = in.nextInt();
        }
        System.out.println("Sum: " + sum);
        System.out.println("Average: " + sum / count);
    }
}
