import java.util.ArrayList;

public class Basket {
    private ArrayList<Product> products = new ArrayList<>();
    private int percentOff = 0;

    public void add(Product p) {
        products.add(p);
    }

    public void applyCode(String code) {
        if (code.equals("SAVE10")) {
            percentOff = 10;
        }
    }

    public double total() {
        double sum = 0;
        for (Product p : products) {
            sum += p.lineCost();
        }
        return sum - sum * (percentOff / 100);
    }

    public int itemCount() {
        int n = 0;
        for (Product p : products) {
            n += p.getQuantity();
        }
        return n;
    }

    public void clear() {
        products.clear();
    }
}
