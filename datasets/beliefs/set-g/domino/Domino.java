public class Domino {
	private int left;
	private int right;

	public Domino(int left, int right) {
		this.left = left;
		this.right = right;
	}

	public void flip() {
		left = right;
		right = left;
	}

	public int pips() {
		return left + right;
	}

	public boolean joins(Domino next) {
		return right == next.left;
	}

	public String toString() {
		return left + ":" + right;
	}
}
