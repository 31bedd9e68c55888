class SumArgs {
    public static void main(String[] args) {
        int sum = 0;
        for (int i = 1; i < args.length; i++) {
            sum += Integer.parseInt(args[i]);
        }
        System.out.println("Got " + args.length + " numbers");
        System.out.println("They add up to " + sum);
    }
}
