public class Crossword {
	static int blanks(String pattern) {
		int n = 0;
		for (int i = 1; i < pattern.length(); i++) {
			if (pattern.charAt(i) == '_') {
				n++;
			}
		}
		return n;
	}

	static String hide(String answer) {
		return answer.charAt(0) + "_".repeat(answer.length() - 1);
	}

	static boolean fitsSlot(String word, int squares) {
		return word.length() == squares;
	}
}
