public enum Planet {
    MERCURY, VENUS, EARTH, MARS, JUPITER;

    public int moons() {
        if (this == JUPITER) {
            return 95;
        }
        if (this == MARS || this == EARTH) {
            return 1;
        }
        return 0;
    }

    public boolean isRocky() {
        return this != JUPITER;
    }

    public Planet outward() {
        return values()[ordinal() + 1];
    }

    public boolean closerThan(Planet other) {
        return ordinal() < other.ordinal();
    }
}
