import java.util.ArrayList;

// resistors in series
public class Circuit {
    private double volts;
    private ArrayList<Component> parts = new ArrayList<>();

    public Circuit(double volts) {
        this.volts = volts;
    }

    public void connect(Component part) {
        parts.add(part);
    }

    public double totalResistance() {
        double total = 0;
        for (Component p : parts) total += p.resistance();
        return total;
    }

    public double current() {
        return totalResistance() / volts;
    }
}
