public class Rocket {
	public static void main(String[] args) {
		if (args.length < 2) {
			System.out.println("Need name and tonnes");
			return;
		}
		int tonnes = Integer.parseInt(args[1]);
		System.out.println(args[0] + " needs " + tonnes * 9 + 50 + " litres");
	}
}
