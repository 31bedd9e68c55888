import java.util.ArrayList;
import java.util.List;

public class Warteschlange {
    private final List<String> kunden = new ArrayList<>();

    public void anstellen(String kunde) {
        kunden.add(kunde);
    }

    public String bedienen() {
        if (kunden.isEmpty()) {
            throw new IllegalStateException("Nobody is waiting");
        }
        return kunden.remove(0);
    }

    public int anzahl() {
        return kunden.size();
    }
}
