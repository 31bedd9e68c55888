public class Player {
    private int fullHp;
    private int lost = 0;

    public Player(int hp) {
        fullHp = hp;
    }

    public void hit(int dmg) {
        lost += dmg;
        if (lost > fullHp) lost = fullHp;
    }

    public void drinkPotion(int hp) {
        lost -= hp;
        if (lost < 0) lost = 0;
    }

    public int getHp() {
        return fullHp - lost;
    }

    public boolean stillStanding() {
        return lost < fullHp;
    }
}
