public class Rps {

    enum Move { ROCK, PAPER, SCISSORS }

    public static boolean beats(Move mine, Move theirs) {
        if (mine == Move.ROCK && theirs == Move.SCISSORS) return true;
        if (mine == Move.PAPER && theirs == Move.ROCK) return true;
        if (mine == Move.SCISSORS && theirs == Move.ROCK) return true;
        return false;
    }

    public static Move fromLetter(char letter) {
        switch (letter) {
            case 'r': return Move.ROCK;
            case 'p': return Move.PAPER;
            case 's': return Move.SCISSORS;
            default: return null;
        }
    }
}
