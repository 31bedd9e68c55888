public class Gates {
	static char terminal(String gate) {
		return gate.charAt(0);
	}

	static int gateNumber(String gate) {
		return Integer.parseInt(gate.substring(1, 2));
	}

	static void announce(String city, int delay) {
		if (delay > 0) {
			System.out.println(city + " delayed");
		} else {
			System.out.println(city + " on time");
		}
	}
}
