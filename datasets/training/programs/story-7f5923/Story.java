import java.util.*;

// second attempt
public class Story {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("An animal?");
        String animal = s.nextLine();
        System.out.println("A place?");
        String place = s.nextLine();
        System.out.println("Once a " + animal + " got lost in " + place + ".");
    }
}
