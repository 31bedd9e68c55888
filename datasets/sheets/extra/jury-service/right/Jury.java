public class Jury {
    public static boolean canBeCalled(int age, int yearsResident, boolean servedRecently) {
        return age >= 18 && age <= 75 && yearsResident >= 5 && !servedRecently;
    }
}
