public class Pages {
	public static void main(String[] args) {
		int pages = Integer.parseInt(args[0]);
		int perDay = Integer.parseInt(args[1]);
		int days = pages / perDay;
		System.out.println("Finished in " + days + " days");
		if (days > 30) {
			System.out.println("Renew the loan");
		}
	}
}
