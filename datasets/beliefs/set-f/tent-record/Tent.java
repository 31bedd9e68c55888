public record Tent(String brand, int sleeps, double kilos)
{
    public double kilosEach()
    {
        return kilos / sleeps;
    }

    public boolean fits(int people)
    {
        return people < sleeps;
    }

    public boolean lighterThan(Tent other)
    {
        return kilos < other.kilos;
    }
}
