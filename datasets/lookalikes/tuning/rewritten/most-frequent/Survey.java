public class Survey {
    static int occurrences(int[] a, int x) {
        int n = 0;
        for (int v : a) if (v == x) n++;
        return n;
    }

    public static int findMode(int[] answers) {
        int bestIndex = 0;
        for (int i = 1; i < answers.length; i++)
            if (occurrences(answers, answers[i]) > occurrences(answers, answers[bestIndex]))
                bestIndex = i;
        return answers[bestIndex];
    }
}
