public class Pencil {
	int length;
	int sharpness = 10;

	Pencil(int length) {
		this.length = length;
	}

	void write(String text) {
		sharpness -= text.length();
	}

	void sharpen() {
		length--;
		sharpness = 10;
	}

	boolean isBlunt() {
		return sharpness == 0;
	}
}
