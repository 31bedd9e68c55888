import javax.swing.JOptionPane;

public class TeaRound {
    public static void main(String[] args) {
        int cups = Integer.parseInt(JOptionPane.showInputDialog("How many cups?"));
        int sugars = Integer.parseInt(JOptionPane.showInputDialog("Sugars in each cup?"));
        if (cups < 1) {
            JOptionPane.showMessageDialog(null, "Nobody wants tea");
        } else {
            JOptionPane.showMessageDialog(null, "Bring " + (cups + sugars) + " sugar cubes");
        }
    }
}
