public class TowerPuzzle {
    public static long stepsNeeded(int rings) {
        if (rings < 0) {
            throw new IllegalArgumentException("Discs must not be negative");
        }
        if (rings == 0) {
            return 0;
        }
        return 2 * stepsNeeded(rings - 1) + 1;
    }
}
