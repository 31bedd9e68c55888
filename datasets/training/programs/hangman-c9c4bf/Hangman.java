// Week 6 lab
public class Hangman {
    private String word;
    private String tried = "";

    public Hangman(String w) {
        word = w;
    }

    public void guess(char c) {
        tried += c;
    }

    public String shown() {
        String s = "";
        for (char c : word.toCharArray()) s += tried.indexOf(c) >= 0 ? c : '_';
        return s;
    }
}
