public class Posts
{
   // cuts the post down and puts ... on the end
   public static String shorten(String post, int max)
   {
      if (post.length() < max)
         return post;
      return post.substring(0, max) + "...";
   }

   public static String makeHashtag(String phrase)
   {
      return "#" + phrase.replace(" ", "");
   }

   public static String likesLabel(long likes)
   {
      if (likes > 1000)
         return likes / 1000 + "k";
      return "" + likes;
   }
}
