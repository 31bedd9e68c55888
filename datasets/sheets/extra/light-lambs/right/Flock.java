import java.util.ArrayList;

public class Flock {
    public static int lightCount(ArrayList<Integer> weights) {
        if (weights.isEmpty()) {
            return 0;
        }
        int sum = 0;
        for (int weight : weights) {
            sum += weight;
        }
        double mean = (double) sum / weights.size();
        int count = 0;
        for (int weight : weights) {
            if (weight < mean) {
                count++;
            }
        }
        return count;
    }
}
