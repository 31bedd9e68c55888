public class Submarine {
	private int oxygen;
	private int torpedoes = 2;

	public Submarine(int oxygen) {
		this.oxygen = oxygen;
	}

	public void cruise(int hours) {
		oxygen -= hours * 5;
	}

	public void surface() {
		oxygen = 100;
	}

	public void fire() {
		torpedoes--;
	}

	public int getOxygen() {
		return oxygen;
	}

	public int getTorpedoes() {
		return torpedoes;
	}
}
