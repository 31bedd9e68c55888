public class Ferry {
    public static double fare(int age, boolean bike) {
        double f = age < 16 ? 3.5 : 7.0;
        if (bike) {
            f += 2;
        }
        return f;
    }

    public static int trips(int cars) {
        return (cars + 19) / 20;
    }

    public static boolean sails(int wind, boolean fog) {
        return wind < 40 || !fog;
    }
}
