public class Tableau {
    public static boolean estTrie(int[] valeurs) {
        for (int indice = 1; indice < valeurs.length; indice++) {
            if (valeurs[indice] < valeurs[indice - 1]) {
                return false;
            }
        }
        return true;
    }
}
