import java.util.Scanner;

public class Donor {
	static Scanner kb = new Scanner(System.in);

	public static void main(String[] args) {
		System.out.println("Age?");
		int age = kb.nextInt();
		System.out.println("Weight in kg?");
		double kg = kb.nextDouble();
		if (age <= 17) {
			System.out.println("Too young");
		} else if (kg < 50) {
			System.out.println("Too light");
		} else {
			System.out.println("Welcome donor");
		}
	}
}
