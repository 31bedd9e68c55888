public class Steps {

    public static int fewest(int[] steps) {
        int min = 0;
        for (int s : steps) {
            if (s < min) min = s;
        }
        return min;
    }

    public static int daysOverGoal(int[] steps, int goal) {
        int days = 0;
        for (int i = 0; i < steps.length; i++) {
            if (steps[i] > goal) days++;
        }
        return days;
    }

    public static void addBonus(int[] steps, int bonus) {
        for (int s : steps) {
            s = s + bonus;
        }
    }

    public static void swapEnds(int[] steps) {
        int temp = steps[0];
        steps[0] = steps[steps.length - 1];
        steps[steps.length - 1] = temp;
    }
}
