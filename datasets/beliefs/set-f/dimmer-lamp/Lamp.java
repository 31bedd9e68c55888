public class Lamp
{
    private boolean on;
    private int brightness = 50;

    public void toggle()
    {
        on = !on;
    }

    public void brighten(int by)
    {
        brightness += by;
    }

    public void dim(int by)
    {
        brightness = Math.max(0, brightness - by);
    }

    public boolean isOn()
    {
        return on;
    }

    public int getBrightness()
    {
        return brightness;
    }
}
