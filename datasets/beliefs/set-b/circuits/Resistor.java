public class Resistor extends Component {
    private double ohms;

    public Resistor(double ohms) {
        ohms = Math.abs(ohms);
        this.ohms = ohms;
    }

    public double resistance() {
        return ohms;
    }

    public double voltageDrop(double amps) {
        return amps * ohms;
    }
}
