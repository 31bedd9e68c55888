public class Stairs {
	public int stepCount(int heightCm, int riserCm) {
		return heightCm / riserCm;
	}

	public double railLength(double rise, double run) {
		return Math.sqrt(rise * rise + run * run);
	}

	public boolean tooSteep(double angle) {
		return angle > 42;
	}
}
