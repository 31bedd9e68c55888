public class Patio {
    public static int packs(int width, int length) {
        int across = (int) Math.ceil(width / 40);
        int along = (length + 39) / 40;
        int slabs = across * along;
        return (slabs + 9) / 10;
    }
}
