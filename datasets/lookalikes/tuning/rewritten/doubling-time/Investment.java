import java.util.Scanner;

// Week 6 lab
public class Investment {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("What % does the bank pay each year?");
        double pct = kb.nextDouble();
        int y;
        double money = 1000;
        for (y = 0; money < 2000; y++) money = money + money * pct / 100.0;
        System.out.println("You will have twice as much after " + y + " years");
    }
}
