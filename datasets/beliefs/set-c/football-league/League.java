public class League {
    public static int clubFine(int redCards, int yellowCards) {
        return redCards * 50 + yellowCards * 10;
    }

    public static String result(int homeGoals, int awayGoals) {
        if (homeGoals > awayGoals) {
            return "home win";
        } else {
            return "away win";
        }
    }

    public static double goalsPerGame(int goals, int games) {
        return (double) goals / games;
    }
}
