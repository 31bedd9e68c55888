public class Barcode
{
    private static boolean validLength(String code)
    {
        return code.length() == 8;
    }

    public static String padCode(String code)
    {
        while (code.length() < 7)
        {
            code = "0" + code;
        }
        return code;
    }

    public static char lastChar(String code)
    {
        return code.charAt(code.length() - 1);
    }
}
