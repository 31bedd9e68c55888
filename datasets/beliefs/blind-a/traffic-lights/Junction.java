public class Junction {
    public enum Light { RED, GREEN, AMBER }

    public static Light next(Light now) {
        switch (now) {
            case RED:
                return Light.GREEN;
            case GREEN:
                return Light.AMBER;
            default:
                return Light.RED;
        }
    }

    public static int seconds(Light light, boolean rushHour) {
        if (light == Light.AMBER) {
            return 4;
        }
        if (light == Light.GREEN) {
            return rushHour ? 60 : 40;
        }
        return 30;
    }

    public static boolean mustStop(Light light) {
        return light != Light.GREEN;
    }
}
