public class Bins {
    public enum Rubbish {
        FOOD, PAPER, GLASS
    }

    public static String binColour(Rubbish type) {
        if (type == Rubbish.FOOD) {
            return "brown";
        } else if (type == Rubbish.PAPER) {
            return "blue";
        }
        return "green";
    }

    public static int daysUntilCollection(int today, int collectionDay) {
        return (collectionDay - today) % 7;
    }

    public static boolean tooHeavy(double kg) {
        return kg > 22.5;
    }
}
