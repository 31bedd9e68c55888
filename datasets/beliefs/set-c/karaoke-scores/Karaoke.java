import java.io.*;

public class Karaoke
{
    public static void main(String[] args) throws IOException
    {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int total = 0;
        for (int judge = 0; judge < 3; judge++)
        {
            System.out.print("Next judge's score (out of 10): ");
            total += Integer.parseInt(br.readLine());
        }
        System.out.println("Total score " + total);
        if (total > 24)
            System.out.println("Superstar");
        else
            System.out.println("Keep practising");
    }
}
