import java.util.Scanner;

public class HighJump
{
    public static void main(String[] args)
    {
        Scanner s = new Scanner(System.in);
        System.out.print("How many jumps? ");
        int n = s.nextInt();
        int best = 0;
        int sum = 0;
        for (int i = 0; i < n; i++)
        {
            System.out.print("Height: ");
            int h = s.nextInt();
            sum += h;
            if (h > best)
            {
                best = h;
            }
        }
        System.out.println("Best " + best);
        System.out.println("Mean " + sum / n);
    }
}
