void main()
{
    String who = IO.readln("Name: ");
    int mins = Integer.parseInt(IO.readln("Minutes today: "));
    IO.println(who + " used " + mins / 60 + " hours");
    if (mins > 180)
    {
        IO.println("Go outside");
    }
    else
    {
        IO.println("Well done");
    }
}
