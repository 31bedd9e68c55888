import java.io.*;

public class Lemonade
{
    public static void main(String[] args) throws IOException
    {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        System.out.print("Cups sold: ");
        int cups = Integer.parseInt(br.readLine());
        System.out.print("Price per cup: ");
        double price = Double.parseDouble(br.readLine());
        System.out.print("Spent on lemons: ");
        double cost = Double.parseDouble(br.readLine());
        double profit = cups * (price - cost);
        System.out.println("Profit: " + profit);
        if (profit < 0)
        {
            System.out.println("You lost money");
        }
    }
}
