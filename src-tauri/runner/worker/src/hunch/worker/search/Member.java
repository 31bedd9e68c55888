package hunch.worker.search;

import com.google.gson.annotations.SerializedName;
import java.util.List;

/** A constructor, method or field in the protocol's form. Equal only to itself, which is quick. */
final class Member {
  record Param(String name, JavaType type) {}

  record Read(String kind, String prompt, String variable, boolean choice) {}

  String owner;
  String name;
  List<Param> params = List.of();
  JavaType returns;

  @SerializedName("static")
  boolean isStatic;

  boolean hidden;
  int line;
  int endLine;
  List<String> effects = List.of();
  List<Integer> changes = List.of();
  List<Read> reads = List.of();

  /** For a {@code main}: whether the program looks at its arguments. */
  transient boolean usesArgs;

  boolean may(String effect) {
    return effects.contains(effect);
  }

  boolean spans(int sourceLine) {
    return line <= sourceLine && sourceLine <= endLine;
  }

  /** The same for an inherited method, and whatever has been put in for type variables. */
  String key() {
    return name + "/" + params.size() + "@" + line;
  }

  /** A hidden member is called by its erased signature, so that has to stay. */
  void makeConcrete(boolean ownerIsHidden) {
    returns = returns.concrete();
    if (!hidden && !ownerIsHidden) {
      params = params.stream().map(each -> new Param(each.name, each.type.concrete())).toList();
    }
  }
}
