import java.util.ArrayList;

public class Gallery {
    private ArrayList<Painting> paintings = new ArrayList<>();

    public void hang(Painting p) {
        paintings.add(p);
    }

    public int count() {
        return paintings.size();
    }

    public String oldestTitle() {
        Painting oldest = paintings.get(0);
        for (Painting p : paintings) {
            if (p.getYear() < oldest.getYear()) {
                oldest = p;
            }
        }
        return oldest.getTitle();
    }
}
