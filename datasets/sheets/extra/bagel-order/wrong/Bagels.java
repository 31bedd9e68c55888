public class Bagels {
    public static int cost(int count) {
        if (count <= 0) {
            return 0;
        }
        int boxes = count / 12;
        int rest = count % 12;
        int bags = 0;
        int loose = rest;
        if (loose >= 4) {
            bags++;
            loose -= 4;
        }
        return boxes * 840 + bags * 320 + loose * 95;
    }
}
