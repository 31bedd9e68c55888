public class Identifiers {
    public static String convertName(String camel) {
        return camel.replaceAll("(.)(?=[A-Z])", "$1_").toLowerCase();
    }

    public static void main(String[] args) {
        System.out.println(convertName("myVariableName"));
    }
}
