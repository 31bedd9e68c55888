import java.util.ArrayList;

public class Van {
    private int limit;
    private ArrayList<Crate> crates = new ArrayList<>();

    public Van(int limit) {
        this.limit = limit;
    }

    public boolean load(Crate c) {
        if (c.kg() > limit) {
            return false;
        }
        crates.add(c);
        return true;
    }

    public int weight() {
        int w = 0;
        for (Crate c : crates) {
            w += c.kg();
        }
        return w;
    }

    public int count() {
        return crates.size();
    }

    public int spare() {
        return limit - weight();
    }
}
