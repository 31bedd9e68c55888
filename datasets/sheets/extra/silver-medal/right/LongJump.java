public class LongJump {
    public static int silver(int[] jumps) {
        int best = -1;
        int second = -1;
        for (int jump : jumps) {
            if (jump > best) {
                second = best;
                best = jump;
            } else if (jump < best && jump > second) {
                second = jump;
            }
        }
        return second;
    }
}
