import java.util.ArrayList;

public class Playlist {
    public static ArrayList<String> withoutRepeats(ArrayList<String> titles) {
        ArrayList<String> result = new ArrayList<>(titles);
        for (int i = 1; i < result.size(); i++) {
            if (result.get(i).equals(result.get(i - 1))) {
                result.remove(i);
            }
        }
        return result;
    }
}
