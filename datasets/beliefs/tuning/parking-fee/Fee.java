public class Fee {
    // first 30 mins free, then 2 for every hour started, max 12
    public int calc(int mins) {
        if (mins < 30) return 0;
        int hrs = (mins + 59) / 60;
        return Math.min(hrs * 2, 12);
    }
}
