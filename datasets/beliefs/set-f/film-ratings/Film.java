public class Film {
	private String title;
	private int stars;
	private int votes;

	public Film(String title) {
		this.title = title;
	}

	public void rate(int s) {
		if (s >= 1 || s <= 5) {
			stars += s;
			votes++;
		}
	}

	public double average() {
		return (double) stars / votes;
	}

	public int getVotes() {
		return votes;
	}
}
