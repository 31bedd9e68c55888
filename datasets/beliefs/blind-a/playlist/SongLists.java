import java.util.ArrayList;
import java.util.List;

public class SongLists {
    // takes every copy of the song out of the list
    public static void removeSong(List<String> songs, String title) {
        for (int i = 0; i < songs.size(); i++) {
            if (songs.get(i).equals(title)) {
                songs.remove(i);
            }
        }
    }

    public static List<String> backwards(List<String> songs) {
        List<String> out = new ArrayList<>();
        for (String s : songs) {
            out.add(0, s);
        }
        return out;
    }

    public static String nextAfter(List<String> songs, String title) {
        int i = songs.indexOf(title);
        if (i == -1) {
            return null;
        }
        return songs.get((i + 1) % songs.size());
    }
}
