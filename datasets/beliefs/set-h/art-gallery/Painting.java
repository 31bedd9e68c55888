public class Painting {
    private String title;
    private int year;

    public Painting(String title, int year) {
        this.title = title;
        this.year = year;
    }

    public String getTitle() {
        return title;
    }

    public int getYear() {
        return year;
    }

    public String toString() {
        return title + "," + year;
    }
}
