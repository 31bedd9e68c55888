import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Asks a sheet's Allowed about many calls. Each token is a letter for its type, then its value. */
public class Judge {
  public static String judge(String calls) {
    StringBuilder marks = new StringBuilder();
    for (Iterator<String> tokens = List.of(calls.split("\t", -1)).iterator(); tokens.hasNext(); ) {
      List<?> call = (List<?>) value(tokens.next(), tokens);
      Object[] arguments = call.subList(1, call.size()).toArray();
      marks.append(Allowed.allows((String) call.get(0), arguments) ? 1 : 0);
    }
    return marks.toString();
  }

  private static Object value(String token, Iterator<String> tokens) {
    String text = token.substring(1);
    switch (token.charAt(0)) {
      case '[':
        List<Object> items = new ArrayList<>();
        for (int left = Integer.parseInt(text); left > 0; left--) {
          items.add(value(tokens.next(), tokens));
        }
        return items;
      case 'i':
        return Integer.valueOf(text);
      case 'd':
        return Double.valueOf(text);
      case 'b':
        return Boolean.valueOf(text);
      case 'c':
        return text.charAt(0);
      case 's':
        return text;
      default:
        return null;
    }
  }
}
