public class Hamster {
    int hunger = 5;
    int boredom = 5;

    public void feed() {
        hunger = 0;
        boredom++;
    }

    public void play() {
        boredom = 0;
        hunger += 3;
    }

    public String mood() {
        return hunger > 6 ? "hungry" : boredom > 5 ? "bored" : "happy";
    }
}
