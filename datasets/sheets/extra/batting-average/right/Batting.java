public class Batting {
    public static double average(int runs, int innings, int notOuts) {
        int outs = innings - notOuts;
        if (outs == 0) {
            return -1.0;
        }
        return (double) runs / outs;
    }
}
