public class Toaster {
	private int slots;
	private int slices;
	private int toasted;

	public Toaster(int slots) {
		this.slots = slots;
	}

	public void insert() {
		if (slices < slots) {
			slices++;
		}
	}

	public void pop() {
		toasted = slices;
		slices = 0;
	}

	public int getSlices() {
		return slices;
	}

	public int getTotalToasted() {
		return toasted;
	}
}
