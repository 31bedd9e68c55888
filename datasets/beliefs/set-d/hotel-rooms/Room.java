public enum Room {
    SINGLE, TWIN, SUITE;

    public int rate() {
        return 50 + 30 * ordinal();
    }
}
