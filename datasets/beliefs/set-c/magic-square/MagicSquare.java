public class MagicSquare {

	public static int columnSum(int[][] square, int col) {
		int sum = 0;
		for (int i = 0; i < square.length; i++) {
			sum += square[col][i];
		}
		return sum;
	}

	public static int cornerSum(int[][] square) {
		int last = square.length - 1;
		return square[0][0] + square[0][last] + square[last][0] + square[last][last];
	}

	public static int magicNumber(int size) {
		return size * (size * size + 1) / 2;
	}
}
