import java.util.*;

public class TimeOfYear {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        String[] names = {"winter", "spring", "summer", "fall"};
        System.out.println("Which month is it (1-12)?");
        int m = s.nextInt();
        System.out.println("It is " + names[m % 12 / 3] + " now.");
    }
}
