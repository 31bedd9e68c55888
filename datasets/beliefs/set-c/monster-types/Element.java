public enum Element {
    FIRE, WATER, GRASS
}
