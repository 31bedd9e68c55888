// PHYS101 helper methods
public class Physics {
    static final double G = 9.81;

    static double kineticEnergy(double mass, double speed) {
        return 1 / 2 * mass * speed * speed;
    }

    static double fallTime(double height) {
        return Math.sqrt(2 * height / G);
    }

    static double density(double mass, double volume) {
        if (volume == 0) throw new IllegalArgumentException("volume is 0");
        return mass / volume;
    }
}
