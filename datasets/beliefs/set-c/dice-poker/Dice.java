public class Dice {

    public static int countFace(int[] dice, int face) {
        int n = 0;
        for (int d : dice) if (d == face) n++;
        return n;
    }

    public static boolean allSame(int[] dice) {
        for (int i = 1; i < dice.length; i++) {
            if (dice[i] == dice[0]) {
                return true;
            }
        }
        return false;
    }

    public static void rotateLeft(int[] dice) {
        for (int i = 0; i < dice.length - 1; i++) {
            dice[i] = dice[i + 1];
        }
        dice[dice.length - 1] = dice[0];
    }

    public static int[] dropFirst(int[] dice) {
        int[] rest = new int[dice.length - 1];
        for (int i = 1; i < dice.length; i++) rest[i - 1] = dice[i];
        return rest;
    }
}
