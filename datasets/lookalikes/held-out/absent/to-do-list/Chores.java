import java.util.*;

// second attempt
public class Chores {
    private Map<String, Boolean> done = new HashMap<>();

    public void plan(String job) {
        done.put(job, false);
    }

    public void finish(String job) {
        done.replace(job, true);
    }

    public int remaining() {
        return Collections.frequency(done.values(), false);
    }
}
