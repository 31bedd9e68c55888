import java.util.Scanner;

public class Jukebox {
	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		int credits = 0;
		int choice;
		do {
			System.out.println("1) Coin  2) Play  3) Exit");
			choice = in.nextInt();
			if (choice == 1) {
				credits += 5;
			} else if (choice == 2) {
				if (credits >= 0) {
					credits--;
					System.out.println("Now playing");
				} else {
					System.out.println("No credit");
				}
			}
		} while (choice != 3);
		System.out.println("Credits left: " + credits);
	}
}
