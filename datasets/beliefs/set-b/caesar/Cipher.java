public class Cipher
{
	public static char shiftLetter(char letter, int by)
	{
		return (char) (letter + by);
	}

	public static String encrypt(String message, int key)
	{
		StringBuilder sb = new StringBuilder();
		for (int i = 0; i < message.length(); i++)
		{
			sb.append(shiftLetter(message.charAt(i), key));
		}
		return sb.toString();
	}

	private static int alphabetPosition(char letter)
	{
		return letter - 'a';
	}
}
