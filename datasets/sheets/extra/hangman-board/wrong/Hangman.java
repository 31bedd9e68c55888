public class Hangman {
    public static String board(String secret, String guessed) {
        String shown = "";
        for (int i = 0; i < secret.length(); i++) {
            char letter = secret.charAt(i);
            if (letter == ' ' || guessed.indexOf(letter) > 0) {
                shown += letter;
            } else {
                shown += "-";
            }
        }
        return shown;
    }
}
