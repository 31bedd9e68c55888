import java.util.ArrayList;
import java.util.List;

public class Teams {
    public static List<List<String>> groups(List<String> pupils, int size) {
        List<List<String>> all = new ArrayList<>();
        for (int i = 0; i < pupils.size(); i += size)
            all.add(pupils.subList(i, Math.min(pupils.size(), i + size)));
        return all;
    }
}
