public class SpineLabel {
    public static String label(String surname, int year) {
        String letters = surname.toUpperCase();
        while (letters.length() < 3) {
            letters += "X";
        }
        return letters.substring(0, 3) + "-" + (year % 100);
    }
}
