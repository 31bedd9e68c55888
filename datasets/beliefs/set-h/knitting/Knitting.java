public class Knitting {
    public int ballsNeeded(int metres, int metresPerBall) {
        return metres / metresPerBall;
    }

    public double scarfLength(int rows, double rowHeight) {
        return rows * rowHeight;
    }

    public String needleFor(String yarn) {
        if (yarn.equals("chunky")) {
            return "large";
        } else if (yarn.equals("lace")) {
            return "small";
        }
        return "medium";
    }
}
