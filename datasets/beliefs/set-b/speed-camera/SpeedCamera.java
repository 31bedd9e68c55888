import java.util.Scanner;

public class SpeedCamera {

	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		System.out.println("Speed limit:");
		int limit = kb.nextInt();
		System.out.println("Driver's speed:");
		int speed = kb.nextInt();

		if (speed >= limit) {
			int fine = 40 + (speed - limit) * 5;
			System.out.println("Speeding! The fine is " + fine);
		} else {
			System.out.println("Drive on");
		}
	}
}
