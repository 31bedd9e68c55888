public class Shoes {
    public int ukToEu(int uk) {
        return uk + 33;
    }

    public String widthLabel(int mm) {
        if (mm > 100) {
            return "wide";
        } else if (mm > 115) {
            return "extra wide";
        }
        return "regular";
    }

    public boolean isPair(int left, int right) {
        return left == right;
    }
}
