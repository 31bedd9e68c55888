public class Uhr {
    private int minutenGesamt;

    public Uhr(int stunde, int min) {
        if (stunde < 0 || stunde > 23 || min < 0 || min > 59) {
            throw new IllegalArgumentException("No such time");
        }
        minutenGesamt = stunde * 60 + min;
    }

    public void weiter() {
        minutenGesamt = (minutenGesamt + 1) % (24 * 60);
    }

    public int gibStunde() {
        return minutenGesamt / 60;
    }

    public int gibMinute() {
        return minutenGesamt % 60;
    }
}
