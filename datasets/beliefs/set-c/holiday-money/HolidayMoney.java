import javax.swing.JOptionPane;

public class HolidayMoney {

    public static void main(String[] args) {
        String text = JOptionPane.showInputDialog("How many pounds?");
        int pounds = Integer.parseInt(text);
        String currency = JOptionPane.showInputDialog("Change into yen or euros?");

        if (currency.equalsIgnoreCase("yen")) {
            JOptionPane.showMessageDialog(null, "You get " + pounds * 190);
        } else if (currency.equalsIgnoreCase("euros")) {
            JOptionPane.showMessageDialog(null, "You get " + (int) 1.2 * pounds);
        } else {
            JOptionPane.showMessageDialog(null, "Currency unavailable");
        }
    }
}
