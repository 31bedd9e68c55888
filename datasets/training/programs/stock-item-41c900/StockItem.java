public class StockItem {
    private int quantity;
    private final int reorderLevel;

    public StockItem(int quantity, int reorderLevel) {
        this.quantity = quantity;
        this.reorderLevel = reorderLevel;
    }

    public int sell(int wanted) {
        int sold = Math.min(wanted, quantity);
        quantity -= sold;
        return sold;
    }

    public void receive(int units) {
        quantity += units;
    }

    public int getQuantity() {
        return quantity;
    }

    public boolean needsReorder() {
        return quantity <= reorderLevel;
    }
}
