import java.util.ArrayList;
import java.util.List;

/** Splits and joins one line of delimited text. Double quotes protect a separator. */
public class CsvLine {
  private final char separator;

  public CsvLine(char separator) {
    if (separator == '"') {
      throw new IllegalArgumentException("A quote cannot be the separator");
    }
    this.separator = separator;
  }

  public String[] split(String line) {
    List<String> fields = new ArrayList<>();
    StringBuilder field = new StringBuilder();
    boolean quoted = false;
    for (char c : line.toCharArray()) {
      if (c == '"') {
        quoted = !quoted;
      } else if (c == separator && !quoted) {
        fields.add(field.toString());
        field.setLength(0);
      } else {
        field.append(c);
      }
    }
    if (quoted) {
      throw new IllegalArgumentException("Unclosed quote");
    }
    fields.add(field.toString());
    return fields.toArray(new String[0]);
  }

  /** Joins the fields, writing a null one as empty. */
  public String join(String[] fields) {
    List<String> parts = new ArrayList<>();
    for (String field : fields) {
      String text = field == null ? "" : field;
      parts.add(text.indexOf(separator) >= 0 ? '"' + text + '"' : text);
    }
    return String.join(String.valueOf(separator), parts);
  }

  public char getSeparator() {
    return separator;
  }
}
