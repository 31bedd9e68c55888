import java.util.Scanner;

public class EnergyCost {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Enter the meter reading in kWh:");
        int used = sc.nextInt();
        double due = 0;
        for (int u = 1; u <= used; u++) {
            if (u > 200) due += 5;
            else if (u > 100) due += 3;
            else due += 2;
        }
        System.out.printf("You owe %.2f%n", due);
    }
}
