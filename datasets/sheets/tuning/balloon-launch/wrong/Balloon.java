public class Balloon {
    public static boolean canFly(int visibilityKm, int loadKg, boolean raining, boolean seniorPilot) {
        return !raining && loadKg <= 600 && visibilityKm >= 8 || seniorPilot && visibilityKm >= 5;
    }
}
