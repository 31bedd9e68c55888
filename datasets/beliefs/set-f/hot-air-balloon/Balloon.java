public class Balloon
{
    private String pilot;
    private int altitude = 0;

    public Balloon(String pilot)
    {
        this.pilot = pilot;
    }

    public void climb(int metres)
    {
        altitude += metres;
    }

    public void descend(int metres)
    {
        altitude -= metres;
    }

    public int getAltitude()
    {
        return altitude;
    }

    public boolean hasLanded()
    {
        return altitude == 0;
    }

    public String toString()
    {
        return pilot + " at " + altitude + "m";
    }
}
