public class ModuleResult {
    public static char result(int coursework, int exam) {
        double overall = (coursework + exam) / 2.0;
        if (overall < 40) {
            return 'F';
        }
        if (coursework < 30 || exam < 30) {
            return 'R';
        }
        return 'P';
    }
}
