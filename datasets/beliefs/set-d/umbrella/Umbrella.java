import java.util.Scanner;

public class Umbrella {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Is it raining? (y/n) ");
        boolean rain = in.next().equals("y");
        System.out.print("Is it windy? (y/n) ");
        boolean wind = in.next().equals("y");
        if (rain && wind) {
            System.out.println("Wear a coat");
        } else if (rain) {
            System.out.println("Take an umbrella");
        } else {
            System.out.println("Enjoy the sun");
        }
    }
}
