public class Banner {
    public String centre(String title, int width) {
        while (title.length() < width) {
            title = title + " ";
            if (title.length() < width) title = " " + title;
        }
        return title;
    }
}
