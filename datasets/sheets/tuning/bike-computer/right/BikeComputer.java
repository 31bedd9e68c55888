public class BikeComputer {
    private int trip;
    private int total;
    private int longest;

    public void ride(int km) {
        if (km <= 0) {
            return;
        }
        trip += km;
        total += km;
        longest = Math.max(longest, km);
    }

    public void resetTrip() {
        trip = 0;
    }

    public int getTrip() {
        return trip;
    }

    public int getTotal() {
        return total;
    }

    public int getLongestRide() {
        return longest;
    }
}
