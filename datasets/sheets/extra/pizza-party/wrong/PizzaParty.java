public class PizzaParty {
    public static int pizzas(int adults, int children) {
        int slices = adults * 3 + children * 2;
        int pizzas = slices / 8;
        if (slices % 8 > 1) {
            pizzas++;
        }
        return pizzas;
    }
}
