public class EggPacking {
    public static int boxesNeeded(int eggs) {
        return (eggs + 5) / 6;
    }

    public static int emptySlots(int eggs) {
        return 6 - eggs % 6;
    }
}
