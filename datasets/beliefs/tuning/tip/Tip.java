public class Tip
{
	public static double calcTip(double bill, int percent)
	{
		double t = bill * percent / 100;
		return t;
	}
}
