import java.util.ArrayList;

public class Packing {
    public static ArrayList<String> stillNeeded(ArrayList<String> wanted, ArrayList<String> packed) {
        ArrayList<String> left = new ArrayList<>(wanted);
        for (int i = left.size() - 1; i >= 0; i--) {
            if (packed.contains(left.get(i))) {
                left.remove(i);
            }
        }
        return left;
    }
}
