public class Game {
    enum Move { ROCK, PAPER, SCISSORS }

    static boolean beats(Move me, Move other) {
        if (me == Move.ROCK && other == Move.SCISSORS) return true;
        if (me == Move.PAPER && other == Move.ROCK) return true;
        if (me == Move.SCISSORS && other == Move.ROCK) return true;
        return false;
    }

    static Move fromLetter(char c) {
        switch (c) {
            case 'r': return Move.ROCK;
            case 'p': return Move.PAPER;
            case 's': return Move.SCISSORS;
            default: return null;
        }
    }
}
