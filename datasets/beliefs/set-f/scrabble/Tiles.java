public class Tiles {
	public static int letterValue(char c) {
		if (c == 'q' || c == 'z') {
			return 10;
		}
		if (c == 'k') {
			return 5;
		}
		return 1;
	}

	public static int wordScore(String word) {
		int s = 0;
		for (int i = 0; i < word.length() - 1; i++) {
			s += letterValue(word.charAt(i));
		}
		return s;
	}

	public static boolean fitsRack(String word) {
		return word.length() <= 7;
	}
}
