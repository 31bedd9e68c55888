// Week 2 lab
public class Receipt {
    public static String censor(String acct) {
        char[] cs = acct.toCharArray();
        for (int i = cs.length - 5; i >= 0; i--) cs[i] = '*';
        return String.valueOf(cs);
    }

    public static void main(String[] args) {
        System.out.println("Paid with " + censor("1111222233334444"));
    }
}
