public class Crossing {
    private String light;
    private boolean requested;

    public Crossing() {
        light = "green";
        requested = false;
    }

    public void press() {
        if (light.equals("green")) {
            requested = true;
        }
    }

    public void tick() {
        if (light.equals("amber")) {
            light = "red";
        } else if (light.equals("red")) {
            light = "green";
        } else if (requested) {
            light = "amber";
        }
    }

    public String colour() {
        return light;
    }
}
