public class Booking {
    private Room room;
    private int nights;

    public Booking(Room room, int nights) {
        this.room = room;
        this.nights = nights;
    }

    public void extend(int extra) {
        nights = extra;
    }

    public void upgrade() {
        room = Room.SUITE;
    }

    public int bill() {
        return room.rate() * nights;
    }

    public Room getRoom() {
        return room;
    }

    public int getNights() {
        return nights;
    }
}
