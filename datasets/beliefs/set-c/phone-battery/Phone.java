public class Phone
{
    private int battery;

    public Phone(int battery)
    {
        if (battery < 0 || battery > 100)
        {
            throw new IllegalArgumentException("battery goes from 0 to 100");
        }
        this.battery = battery;
    }

    public void charge(int minutes)
    {
        battery += minutes * 2;
    }

    public void takePhoto()
    {
        battery--;
    }

    public int getBattery()
    {
        return battery;
    }

    public boolean isLow()
    {
        return battery < 20;
    }
}
