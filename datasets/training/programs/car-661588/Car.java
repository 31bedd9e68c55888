public class Car {
    private double fuel;
    private int odometer;

    public void refuel(double litres) {
        fuel += litres;
    }

    public void drive(int km) {
        if (km / 15.0 > fuel) throw new IllegalStateException("Not enough fuel");
        fuel -= km / 15.0;
        odometer += km;
    }

    public int getOdometer() {
        return odometer;
    }

    public double getFuel() {
        return fuel;
    }
}
