public class Bagels {
    public static int cost(int count) {
        if (count <= 0) {
            return 0;
        }
        int boxes = count / 12;
        int rest = count % 12;
        int bags = rest / 4;
        int loose = rest % 4;
        return boxes * 840 + bags * 320 + loose * 95;
    }
}
