package hunch.worker.search;

import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.Set;

/** A type in the protocol's form. */
record JavaType(
    String kind,
    JavaType of,
    @SerializedName("class") String container,
    JavaType key,
    JavaType value,
    String name,
    List<JavaType> args,
    JavaType bound) {
  static final JavaType STRING = simple("string");
  static final JavaType INT = simple("int");
  static final JavaType DOUBLE = simple("double");
  static final JavaType INTEGER = new JavaType("boxed", INT, null, null, null, null, null, null);

  private static final Set<String> PRIMITIVES =
      Set.of("boolean", "char", "byte", "short", "int", "long", "float", "double");

  private static JavaType simple(String kind) {
    return new JavaType(kind, null, null, null, null, null, null, null);
  }

  boolean is(String wanted) {
    return kind.equals(wanted);
  }

  boolean isClass(String canonical) {
    return is("class") && name.equals(canonical);
  }

  boolean isPrimitive() {
    return PRIMITIVES.contains(kind);
  }

  boolean isOpen() {
    return is("variable") || isClass("java.lang.Object");
  }

  boolean isText() {
    return is("string") || isClass("java.lang.StringBuilder") || isClass("java.lang.CharSequence");
  }

  boolean isWhole() {
    return is("int") || is("long") || is("short") || is("byte") || isClass("java.math.BigInteger");
  }

  boolean isDecimal() {
    return is("double") || is("float") || isClass("java.math.BigDecimal");
  }

  boolean hasItems() {
    return is("array") || is("collection");
  }

  JavaType unboxed() {
    return is("boxed") ? of : this;
  }

  /** With a plain type for each type variable, so that a test can declare it. */
  JavaType concrete() {
    if (is("variable")) {
      boolean free = bound == null || bound.isOpen() || bound.isClass("java.lang.Comparable");
      return free || bound.isClass("java.lang.CharSequence")
          ? STRING
          : bound.isClass("java.lang.Number") ? INTEGER : bound.raw();
    }
    return new JavaType(
        kind,
        of == null ? null : of.concrete(),
        container,
        key == null ? null : key.concrete(),
        value == null ? null : value.concrete(),
        name,
        args == null ? null : args.stream().map(JavaType::concrete).toList(),
        null);
  }

  /** A bound may mention its own variable. */
  private JavaType raw() {
    return is("class") ? new JavaType(kind, null, null, null, null, name, List.of(), null) : STRING;
  }
}
