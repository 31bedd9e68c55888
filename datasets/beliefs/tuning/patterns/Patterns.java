public class Patterns {
	public static void printMultiples(int n, int howMany) {
		for (int i = 1; i < howMany; i++) {
			System.out.print(n * i + " ");
		}
		System.out.println();
	}

	public static void sayBye(String who) {
		System.out.println("See you later, " + who + "!");
	}

	public static String repeat(char c, int times) {
		String s = "";
		for (int i = 0; i < times; i++) s += c;
		return s;
	}

	public static void main(String[] args) {
		sayBye("everyone");
	}
}
