public class Rps {
    public enum Hand { ROCK, PAPER, SCISSORS }

    public static boolean beats(Hand a, Hand b) {
        return (a == Hand.ROCK && b == Hand.SCISSORS)
            || (a == Hand.PAPER && b == Hand.ROCK)
            || (a == Hand.SCISSORS && b == Hand.PAPER);
    }

    public static String result(Hand me, Hand you) {
        if (me == you) {
            return "draw";
        }
        if (beats(me, you)) {
            return "win";
        }
        return "lose";
    }

    public static Hand counter(Hand h) {
        if (h == Hand.ROCK) return Hand.PAPER;
        if (h == Hand.PAPER) return Hand.SCISSORS;
        return Hand.ROCK;
    }

    public static Hand parse(String text) {
        return Hand.valueOf(text.trim().toUpperCase());
    }
}
