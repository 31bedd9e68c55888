public class Banner {
    static void printTitle(String title) {
        System.out.println("== " + title.toUpperCase() + " ==");
    }

    static void cheer(String team, int times) {
        for (int i = 1; i < times; i++) {
            System.out.println("Go " + team);
        }
    }

    static String underline(int width) {
        return "~".repeat(width);
    }
}
