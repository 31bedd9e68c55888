import javax.swing.JOptionPane;

public class Paint {
    public static void main(String[] args) {
        String w = JOptionPane.showInputDialog("Wall width?");
        String h = JOptionPane.showInputDialog("Wall height?");
        double area = Double.parseDouble(w) * Double.parseDouble(h);
        int cans = (int) (area / 10); // one can does 10 square metres
        JOptionPane.showMessageDialog(null, "Area: " + area + "\nYou need " + cans + " cans");
    }
}
