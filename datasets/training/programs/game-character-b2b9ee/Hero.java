/** A character whose health stays between zero and its maximum, and who cannot heal once dead. */
public class Hero {
  private final int maxHealth;
  private int health;

  public Hero(int maxHealth) {
    if (maxHealth < 1) {
      throw new IllegalArgumentException("Health must be positive");
    }
    this.maxHealth = maxHealth;
    health = maxHealth;
  }

  public void takeDamage(int damage) {
    health = Math.max(0, health - damage);
  }

  public void heal(int amount) {
    if (isAlive()) {
      health = Math.min(maxHealth, health + amount);
    }
  }

  public int getHealth() {
    return health;
  }

  public boolean isAlive() {
    return health > 0;
  }
}
