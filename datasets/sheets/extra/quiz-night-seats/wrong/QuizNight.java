public class QuizNight {
    private int free;

    public QuizNight(int seats) {
        free = seats;
    }

    public boolean book(int people) {
        if (people < 1 || people >= 6 || people > free) {
            return false;
        }
        free -= people;
        return true;
    }

    public int seatsLeft() {
        return free;
    }
}
