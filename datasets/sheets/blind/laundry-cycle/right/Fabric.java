public enum Fabric {
    COTTON, SYNTHETIC, WOOL
}
