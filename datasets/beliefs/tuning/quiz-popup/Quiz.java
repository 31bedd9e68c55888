import javax.swing.JOptionPane;

public class Quiz
{
    public static void main(String[] args)
    {
        int score = 0;
        String a1 = JOptionPane.showInputDialog(null, "Capital of France?");
        if (a1.equals("Paris"))
            score += 10;
        String a2 = JOptionPane.showInputDialog(null, "How many legs does a spider have?");
        if (Integer.parseInt(a2) == 8)
            score += 10;

        JOptionPane.showMessageDialog(null, "You scored " + score);
        if (score == 20)
            JOptionPane.showMessageDialog(null, "Perfect!");
    }
}
