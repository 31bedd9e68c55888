import java.util.*;

class Letter {
    String to;
    int grams;

    Letter(String to, int grams) {
        this.to = to;
        this.grams = grams;
    }
}

public class Postbox {
    private List<Letter> letters = new ArrayList<>();

    public void post(Letter letter) {
        letters.add(letter);
    }

    public int totalGrams() {
        int t = 0;
        for (Letter l : letters) {
            t = l.grams;
        }
        return t;
    }

    public int count() {
        return letters.size();
    }

    public void collect() {
        letters.clear();
    }
}
