public class Fence {
    public static int posts(int length, int gap) {
        return length / gap + 1;
    }

    public static int panels(int length, int panelWidth) {
        return length / panelWidth;
    }

    public static double timberCost(int planks, double pricePerPlank) {
        double cost = planks * pricePerPlank;
        if (planks > 50) {
            cost = cost - 10;
        }
        return cost;
    }
}
