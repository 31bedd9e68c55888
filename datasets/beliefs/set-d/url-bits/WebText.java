public class WebText {
    public static String slug(String title) {
        return title.toLowerCase().replace(' ', '-');
    }

    public static String ext(String file) {
        return file.substring(file.indexOf('.') + 1);
    }

    public static String domain(String email) {
        return email.split("@")[1];
    }

    public static boolean secure(String url) {
        return url.startsWith("http");
    }
}
