import java.util.Scanner;

public class PlaneRegion {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.print("x: ");
        int horizontal = scan.nextInt();
        System.out.print("y: ");
        int vertical = scan.nextInt();
        if (horizontal == 0 && vertical == 0) {
            System.out.println("At the origin");
        } else if (horizontal == 0 || vertical == 0) {
            System.out.println("On an axis");
        } else if (vertical > 0) {
            System.out.println(horizontal > 0 ? "Quadrant 1" : "Quadrant 2");
        } else {
            System.out.println(horizontal < 0 ? "Quadrant 3" : "Quadrant 4");
        }
    }
}
