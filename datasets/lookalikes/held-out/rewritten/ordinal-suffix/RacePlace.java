// Week 9 lab
public class RacePlace {
    public static String place(int n) {
        String s = Integer.toString(n);
        String ending = "th";
        if (s.endsWith("1")) ending = "st";
        if (s.endsWith("2")) ending = "nd";
        if (s.endsWith("3")) ending = "rd";
        return s + ending;
    }
}
