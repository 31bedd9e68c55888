/**
 * Lab 3 - methods
 */
public class RoadTrip {

	public static double averageSpeed(int km, int hours) {
		return km / hours;
	}

	public static double milesToKm(double miles) {
		return miles * 1.60934;
	}

	public static double fuelCost(double litres, double pricePerLitre) {
		return litres * pricePerLitre;
	}
}
