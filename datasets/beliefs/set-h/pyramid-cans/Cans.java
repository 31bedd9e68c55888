public class Cans {
    public static int cansInPyramid(int layers) {
        if (layers < 0) {
            throw new IllegalArgumentException("layers cannot be negative");
        }
        if (layers == 0) {
            return 0;
        }
        return layers + cansInPyramid(layers - 1);
    }
}
