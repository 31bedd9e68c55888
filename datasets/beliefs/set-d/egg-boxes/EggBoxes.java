import javax.swing.JOptionPane;

public class EggBoxes {
    public static void main(String[] args) {
        int eggs = Integer.parseInt(JOptionPane.showInputDialog("How many eggs?"));
        JOptionPane.showMessageDialog(null, eggs / 6 + " boxes and " + eggs % 6 + " loose");
    }
}
