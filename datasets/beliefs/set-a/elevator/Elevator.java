public class Elevator {

	private int floor = 0;
	private int topFloor;
	private int people;

	public Elevator(int topFloor) {
		this.topFloor = topFloor;
	}

	public void up() {
		if (floor <= topFloor)
			floor++;
	}

	public void down() {
		if (floor > 0)
			floor--;
	}

	public void board(int count) {
		if (people + count > 8)
			throw new IllegalStateException("too heavy");
		people += count;
	}

	public int getFloor() {
		return floor;
	}

	public int getPeople() {
		return people;
	}
}
