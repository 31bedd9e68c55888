package hunch.worker.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes up values for one member's search, and changes them a little. */
final class Inventor {
  private static final int DEEPEST = 3;
  private static final int MOST_ITEMS = 12;
  private static final int LONGEST_TEXT = 40;
  private static final String LETTERS = "aeoblzxAEZ 0179.,-_!@";

  private final Api api;
  private final Random random;
  private final Constants.Pool<Double> numbers;
  private final Constants.Pool<String> texts;
  private final boolean triesNull;

  Inventor(Lab lab, Member member, Random random) {
    this.api = lab.api;
    this.random = random;
    numbers = lab.constants.around(member, Double.class);
    texts = lab.constants.around(member, String.class);
    triesNull = lab.constants.testsForNull;
  }

  /** Whether there is anything but null to give for it. */
  static boolean canMake(JavaType type, Api api) {
    return switch (type.kind()) {
      case "array", "collection" -> canMake(type.of(), api);
      case "map" -> canMake(type.key(), api) && canMake(type.value(), api);
      case "enum" -> api.find(type.name()) != null && !api.find(type.name()).constants.isEmpty();
      case "class" ->
          type.isOpen()
              || type.isText()
              || type.isWhole()
              || type.isDecimal()
              || !api.constructorsFor(type.name()).isEmpty();
      default -> true;
    };
  }

  Value make(JavaType declared, String name) {
    return make(declared, name, 0);
  }

  private Value make(JavaType declared, String name, int depth) {
    JavaType type = declared.unboxed();
    boolean isNull = !declared.isPrimitive() && triesNull && chance(depth == 0 ? 0.06 : 0.02);
    if (type == Slot.LINE) {
      return line(chance(0.5) ? "int" : "line", name);
    } else if (type != Slot.LINES && isNull || !canMake(type, api)) {
      return Value.NULL;
    } else if (type.isWhole() || type.isDecimal()) {
      return fitting(number(name, type.isDecimal()), type);
    } else if (type.isText() || type.isOpen()) {
      return Value.ofText(text(name));
    }
    return switch (type.kind()) {
      case "boolean" -> Value.ofBool(random.nextBoolean());
      case "char" -> Value.ofChar(letter());
      case "enum" -> Value.ofConstant(any(api.find(type.name()).constants));
      case "array", "collection" -> items(type.of(), name, depth, size());
      case "map" -> {
        List<List<Value>> entries = new ArrayList<>();
        for (int left = size(); left > 0; left--) {
          entries.add(List.of(make(type.key(), "", depth + 1), make(type.value(), "", depth + 1)));
        }
        yield Value.ofEntries(entries);
      }
      default ->
          depth > DEEPEST ? Value.NULL : construct(any(api.constructorsFor(type.name())), depth);
    };
  }

  Value construct(Member constructor, int depth) {
    List<Value> args = new ArrayList<>();
    constructor.params.forEach(param -> args.add(make(param.type(), param.name(), depth + 1)));
    return Value.ofNew(constructor, args);
  }

  /** A typed line for one of the API's kinds of read, and now and then one that does not suit. */
  Value line(String kind, String variable) {
    return Value.ofText(
        switch (chance(0.04) ? "line" : kind) {
          case "int" -> fitting(number(variable, false), JavaType.INT).text();
          case "decimal" -> Value.ofDecimal(number(variable, true)).text();
          case "bool" -> String.valueOf(random.nextBoolean());
          default -> {
            char letter = letter();
            if (chance(0.1) && letter > ' ') {
              yield String.valueOf(letter);
            }
            String text =
                chance(0.15)
                    ? Value.ofDecimal(number(variable, false)).text()
                    : chance(0.1) ? any(List.of("yes", "no", "y", "n")) : text(variable);
            text = text.replaceAll("\\R", " ");
            yield kind.equals("word") && (text.isBlank() || text.contains(" ")) ? "cat" : text;
          }
        });
  }

  Value change(Slot slot) {
    Value value = slot.value();
    JavaType type = slot.type().unboxed();
    double number = value.number();
    if (value.is("items") && (type == Slot.LINES || chance(0.8))) {
      return Value.ofItems(changeItems(value.items(), type.of(), slot.name()));
    } else if (!Double.isNaN(number) && chance(0.6)) {
      double changed =
          switch (random.nextInt(7)) {
            case 0 -> number + 1;
            case 1 -> number - 1;
            case 2 -> number * (chance(0.5) ? 2 : 10);
            case 3 -> number + random.nextInt(-10, 11);
            case 4 -> chance(0.5) ? -number : number + 0.5;
            default -> number(slot.name(), type.isDecimal());
          };
      return like(slot, changed);
    } else if (value.is("text") && type != Slot.LINE && chance(0.6)) {
      return Value.ofText(changeText(value.text()));
    }
    return make(slot.type(), slot.name());
  }

  /** The number in the form that the slot's value has. */
  static Value like(Slot slot, double number) {
    Value value = slot.value();
    if (value.is("char")) {
      return Value.ofChar((char) Math.clamp((long) number, '\t', '~' + 1));
    }
    if (value.is("text")) {
      boolean whole = !value.text().contains(".") && Math.abs(number - Math.rint(number)) != 0.5;
      return Value.ofText(fitting(number, whole ? JavaType.INT : JavaType.DOUBLE).text());
    }
    return fitting(number, slot.type().unboxed());
  }

  /** Text or a list made longer or shorter. */
  Value resize(Slot slot, int by) {
    Value value = slot.value();
    if (value.is("text")) {
      int length = Math.clamp(value.text().length() + by, 0, LONGEST_TEXT);
      return Value.ofText(
          (value.text() + "abcdefghijklmnopqrstuvwxyz".repeat(2)).substring(0, length));
    }
    int size = Math.clamp(value.items().size() + by, 0, MOST_ITEMS);
    List<Value> items = new ArrayList<>(value.items());
    while (items.size() < size) {
      items.add(make(slot.type().of(), slot.name(), 1));
    }
    return Value.ofItems(List.copyOf(items.subList(0, size)));
  }

  boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  <T> T any(List<T> list) {
    return Lists.any(list, random);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  private int size() {
    return chance(0.1) ? 0 : chance(0.8) ? random.nextInt(1, 4) : random.nextInt(4, 7);
  }

  private Value items(JavaType of, String name, int depth, int size) {
    // Rows of different lengths would mostly just make a grid's code throw.
    int width = chance(0.6) ? size : size();
    List<Value> items = new ArrayList<>();
    for (int i = 0; i < (depth > DEEPEST ? 0 : size); i++) {
      items.add(
          of.hasItems()
              ? items(of.of(), name, depth + 1, width)
              : i > 0 && chance(0.1) ? any(items) : make(of, name, depth + 1));
    }
    return Value.ofItems(items);
  }

  private List<Value> changeItems(List<Value> items, JavaType of, String name) {
    if (items.isEmpty() || items.size() < 2 * MOST_ITEMS && chance(0.4)) {
      Value item = items.isEmpty() || chance(0.7) ? make(of, name, 1) : any(items);
      return Lists.inserting(items, below(items.size() + 1), item);
    }
    int at = below(items.size());
    return switch (below(of == Slot.LINE ? 3 : 5)) {
      case 0 -> Lists.without(items, at);
      case 1 -> items.subList(0, at);
      case 2 -> Lists.with(items, at, any(items));
      case 3 -> items.reversed();
      default -> items.stream().sorted((a, b) -> Double.compare(a.number(), b.number())).toList();
    };
  }

  private String changeText(String text) {
    int at = below(text.length() + 1);
    String before = text.substring(0, at);
    String changed =
        switch (below(7)) {
          case 0 -> before + letter() + text.substring(at);
          case 1 -> before + letter() + text.substring(Math.min(at + 1, text.length()));
          case 2 -> before + text.substring(Math.min(at + 1, text.length()));
          case 3 -> before + text("") + text.substring(at);
          case 4 -> chance(0.5) ? text + text("") : text("") + text;
          case 5 -> text + " " + (chance(0.5) ? text : text(""));
          default -> chance(0.5) ? before : text + letter();
        };
    return changed.length() > LONGEST_TEXT || !Snapshot.isShowable(changed) ? text : changed;
  }

  private double number(String name, boolean decimal) {
    List<String> typical = Plainness.typicalFor(name);
    if (!typical.isEmpty()
        && chance(0.3)
        && any(typical) instanceof String text
        && Value.isNumeral(text)) {
      return Double.parseDouble(text);
    }
    if (chance(0.3) && !numbers.all().isEmpty()) {
      return from(numbers) + (chance(0.6) ? 0 : random.nextInt(-1, 2));
    }
    double plain = chance(0.5) ? below(7) : Double.parseDouble(any(Plainness.NUMBERS));
    return decimal && chance(0.2) ? plain + 0.5 : chance(0.08) ? below(500) : plain;
  }

  private String text(String name) {
    List<String> typical = Plainness.typicalFor(name);
    if (!typical.isEmpty() && chance(0.5)) {
      return any(typical);
    }
    if (chance(0.4) && !texts.all().isEmpty()) {
      return from(texts);
    }
    return chance(0.08)
        ? ""
        : any(Plainness.WORDS.subList(0, chance(0.4) ? 3 : Plainness.WORDS.size()));
  }

  private char letter() {
    if (chance(0.5) && !numbers.all().isEmpty()) {
      double code = from(numbers);
      if (code >= ' ' && code <= '~' || code == '\n' || code == '\t' || code == '\r') {
        return (char) code;
      }
    }
    String source = chance(0.3) && !texts.all().isEmpty() ? from(texts) + 'a' : LETTERS;
    char letter = source.charAt(below(source.length()));
    return Character.isSurrogate(letter) ? 'a' : letter;
  }

  private <T> T from(Constants.Pool<T> pool) {
    return any(pool.near().isEmpty() || chance(0.25) ? pool.all() : pool.near());
  }

  private static Value fitting(double number, JavaType type) {
    if (type.isDecimal()) {
      return Value.ofDecimal(Math.round(number * 1000) / 1000.0);
    }
    long whole = Math.round(number);
    return Value.ofWhole(
        switch (type.kind()) {
          case "byte" -> Math.clamp(whole, Byte.MIN_VALUE, Byte.MAX_VALUE);
          case "short" -> Math.clamp(whole, Short.MIN_VALUE, Short.MAX_VALUE);
          case "long" -> whole;
          default -> Math.clamp(whole, Integer.MIN_VALUE, Integer.MAX_VALUE);
        });
  }
}
