public class FileNames {
    public static String extension(String name) {
        int dot = name.indexOf('.');
        if (dot <= 0) {
            return "";
        }
        return name.substring(dot + 1).toLowerCase();
    }
}
