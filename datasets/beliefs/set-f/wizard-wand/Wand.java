class Item {
  protected String name;

  Item(String name) {
    this.name = name;
  }

  public String getName() {
    return name;
  }
}

public class Wand extends Item {
  private int charges;

  public Wand(String name, int charges) {
    super(name);
    this.charges = charges;
  }

  public void cast() {
    if (charges == 0) {
      throw new IllegalStateException("empty");
    }
    charges--;
  }

  public void recharge(int amount) {
    charges =+ amount;
  }

  public int getCharges() {
    return charges;
  }
}
