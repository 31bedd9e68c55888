public enum Size {
    SMALL, MEDIUM, EXTRA_LARGE
}
