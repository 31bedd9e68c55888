package hunch.common;

import java.util.List;

/** A piece of source that reports to the recorder. The service makes them for the worker. */
public final class Site {
  /** The places of a store's or a read's operands. A call has its receiver, then its arguments. */
  public static final int OWNER = 0;

  public static final int INDEX = 1;
  public static final int STORED = 2;

  public enum Kind {
    METHOD,
    STEP,
    LOOP,
    LITERAL,
    /** The declaration of a constant, which javac has copied to where it is used. */
    DEFINE,
    READ,
    STORE,
    PARAMETER,
    OPERATION,
    CALL,
    NEW,
    CONDITION,
    RETURN
  }

  public enum Place {
    LOCAL,
    FIELD,
    STATIC,
    ELEMENT
  }

  public enum Deed {
    SETS,
    CHANGES,
    LEAVES,
    PRINTS,
    CALLS
  }

  /** What a line would do if it ran. */
  public record Effect(int line, Deed deed, String name) {}

  /** One way on from a condition. {@code when} is null for a case of a switch. */
  public record Branch(Boolean when, int line, int lastLine, List<Effect> effects) {}

  /** Offsets in the source. */
  public record Span(int from, int to) {
    public boolean holds(Span other) {
      return from <= other.from && other.from < to;
    }
  }

  public int id;
  public Kind kind;
  public int source;
  public int line;
  public Span span;
  public String text;

  /** The site that uses this one's value, as its operand number {@link #index}. */
  public Integer parent;

  public int index;

  /** Of a variable or a method, or of the variable that counts a loop's rounds. */
  public String name;

  /** An operator, or what kind of step, store or method this is. */
  public String op;

  public Place place;

  /** The binary name of the class that declares a field or a method. */
  public String owner;

  /** A primitive type's name, or {@code String}. */
  public String type;

  /** Of a part of a constant expression, which never runs. */
  public String value;

  /** Sites with no hook of their own: a constant's parts, or the target that {@code +=} reads. */
  public List<Integer> parts;

  /** Where a local variable can be seen. */
  public Span scope;

  /** The condition that a step runs under. */
  public Integer guard;

  /** The loop whose condition this is. */
  public Integer loop;

  public List<Branch> branches;

  /** A call to code that is not the student's. */
  public boolean library;

  /** A call whose result nothing uses. */
  public boolean dropped;

  /** The name of a field that this store's variable hides, as the recorder knows it. */
  public String hides;
}
