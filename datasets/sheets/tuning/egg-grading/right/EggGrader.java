public class EggGrader {
    public static String grade(int grams) {
        if (grams < 20) return "Reject";
        if (grams < 53) return "Small";
        if (grams < 63) return "Medium";
        if (grams < 73) return "Large";
        return "Jumbo";
    }
}
