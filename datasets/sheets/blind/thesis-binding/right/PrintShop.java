public class PrintShop {
    public static int sheets(int pages, boolean doubleSided) {
        if (doubleSided) {
            return (pages + 1) / 2;
        }
        return pages;
    }

    public static int cost(int pages, boolean doubleSided) {
        int paper = sheets(pages, doubleSided);
        int binding = 150;
        if (paper > 200) {
            binding = 400;
        }
        return paper * 4 + binding;
    }
}
