public class Orchard {
	public static int rowApples(int[][] trees, int row) {
		int sum = 0;
		for (int a : trees[row]) {
			sum += a;
		}
		return sum;
	}

	public static int bareTrees(int[][] trees) {
		int n = 0;
		for (int r = 0; r < trees.length; r++) {
			for (int c = 0; c < trees.length; c++) {
				if (trees[r][c] == 0) {
					n++;
				}
			}
		}
		return n;
	}

	public static int crates(int apples) {
		return (apples + 23) / 24;
	}
}
