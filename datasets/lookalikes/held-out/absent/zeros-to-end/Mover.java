public class Mover {
    public static int[] moveZeros(int[] values) {
        int[] moved = new int[values.length];
        int k = 0;
        for (int v : values) if (v != 0) moved[k++] = v;
        return moved;
    }
}
