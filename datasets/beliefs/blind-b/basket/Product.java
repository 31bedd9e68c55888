public class Product {
    private String name;
    private double price;
    private int quantity;

    public Product(String name, double price, int quantity) {
        this.name = name;
        this.price = price;
        this.quantity = quantity;
    }

    public double lineCost() {
        return price * quantity;
    }

    public int getQuantity() {
        return quantity;
    }

    public String toString() {
        return quantity + " x " + name;
    }
}
