public class Flashcard {
    private String front;
    private String back;
    private int streak;

    public Flashcard(String front, String back) {
        this.front = front;
        this.back = back;
    }

    public void flip() {
        front = back;
        back = front;
    }

    public boolean answer(String a) {
        boolean ok = a.equals(back);
        streak = ok ? streak + 1 : 0;
        return ok;
    }

    public String getFront() {
        return front;
    }

    public String getBack() {
        return back;
    }

    public int getStreak() {
        return streak;
    }
}
