import javax.swing.JOptionPane;

public class Paint {
    public static void main(String[] args) {
        double width = Double.parseDouble(JOptionPane.showInputDialog(null, "Wall width in metres"));
        double height = Double.parseDouble(JOptionPane.showInputDialog(null, "Wall height in metres"));

        double wall = width * height;
        int tins = (int) wall / 10; // one tin covers 10 square metres
        JOptionPane.showMessageDialog(null, "The wall is " + wall + " square metres\nBuy " + tins + " tins");
    }
}
