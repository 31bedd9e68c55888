public class Patio {
    public static int packs(int width, int length) {
        int across = (width + 39) / 40;
        int along = (length + 39) / 40;
        int slabs = across * along;
        return (slabs + 9) / 10;
    }
}
