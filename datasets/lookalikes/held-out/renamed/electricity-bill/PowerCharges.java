import java.util.*;

public class PowerCharges {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Units used: ");
        int kwh = sc.nextInt();
        if (kwh < 0) {
            System.out.println("Units cannot be negative");
            return;
        }
        int cost;
        if (kwh <= 100) {
            cost = kwh * 2;
        } else if (kwh <= 200) {
            cost = 200 + (kwh - 100) * 3;
        } else {
            cost = 500 + (kwh - 200) * 5;
        }
        System.out.println("Bill: " + cost);
    }
}
