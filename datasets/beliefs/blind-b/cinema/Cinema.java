import java.util.Scanner;

public class Cinema {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.println("How old are you?");
        int age = Integer.parseInt(scan.nextLine());
        System.out.println("What day is it?");
        String day = scan.nextLine();
        System.out.println("Popcorn? (yes/no)");
        String popcorn = scan.nextLine();

        int ticket = 12;
        if (age < 13) {
            ticket = 6;
            System.out.println("Child rate");
        } else if (age >= 65) {
            ticket = 8;
            System.out.println("Senior rate");
        }
        if (day.equalsIgnoreCase("tuesday")) {
            ticket = ticket / 2;
        }
        int total = ticket;
        if (popcorn.equals("yes")) {
            total += 5;
        }
        System.out.println("Ticket: " + ticket);
        System.out.println("Total: " + total);
    }
}
