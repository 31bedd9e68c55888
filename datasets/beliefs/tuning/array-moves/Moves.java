public class Moves
{
   // swaps two positions
   public static void swap(int[] arr, int i, int j)
   {
      arr[i] = arr[j];
      arr[j] = arr[i];
   }

   // moves everything one to the left, first goes to the end
   public static void rotateLeft(int[] arr)
   {
      int first = arr[0];
      for (int i = 0; i < arr.length - 1; i++)
         arr[i] = arr[i + 1];
      arr[arr.length - 1] = first;
   }

   public static void zeroNegatives(int[] arr)
   {
      for (int i = 0; i < arr.length; i++)
         if (arr[i] < 0)
            arr[i] = 0;
   }

   public static int[] join(int[] a, int[] b)
   {
      int[] c = new int[a.length + b.length];
      for (int i = 0; i < a.length; i++)
         c[i] = a[i];
      for (int i = 0; i < b.length; i++)
         c[a.length + i] = b[i];
      return c;
   }
}
