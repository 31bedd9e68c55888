import java.util.Scanner;

public class Calculator {

	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		System.out.print("First number: ");
		double a = kb.nextDouble();
		System.out.print("Operator: ");
		char op = kb.next().charAt(0);
		System.out.print("Second number: ");
		double b = kb.nextDouble();

		double ans;
		if (op == '+') ans = a + b;
		else if (op == '-') ans = b - a;
		else if (op == '*') ans = a * b;
		else if (op == '/') ans = a / b;
		else {
			System.out.println("Unknown operator");
			return;
		}
		System.out.printf("Answer: %.2f%n", ans);
	}
}
