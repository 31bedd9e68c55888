import javax.swing.JOptionPane;

public class DogYears {
    public static void main(String[] args) {
        String dog = JOptionPane.showInputDialog("What is your dog called?");
        int age = Integer.parseInt(JOptionPane.showInputDialog("How old is it?"));
        if (age < 1) {
            JOptionPane.showMessageDialog(null, dog + " is still a puppy");
        } else {
            JOptionPane.showMessageDialog(null, dog + " is " + age * 7 + " in dog years");
        }
    }
}
