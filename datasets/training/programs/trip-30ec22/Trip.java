public class Trip {
    public static int coachesNeeded(int people) {
        if (people < 0) {
            throw new IllegalArgumentException("bad count");
        }
        return people / 48 + (people % 48 == 0 ? 0 : 1);
    }

    public static int tripCost(int people) {
        return 320 * coachesNeeded(people) + 4 * people;
    }
}
