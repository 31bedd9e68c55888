public class Printer {
    private int paper;
    private int printed;

    public void load(int sheets) {
        paper += Math.min(sheets, 250 - paper);
    }

    public boolean print(int pages) {
        if (pages >= paper) return false;
        paper -= pages;
        printed += pages;
        return true;
    }

    public int getPaper() {
        return paper;
    }

    public int getPrinted() {
        return printed;
    }
}
