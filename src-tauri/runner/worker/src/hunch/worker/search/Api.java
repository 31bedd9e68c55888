package hunch.worker.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The part of the service's API that the search uses. */
final class Api {
  static final class Declared {
    String name;
    String binaryName;
    String kind;
    boolean inTarget;
    boolean hidden;
    boolean inner;
    List<String> supertypes = List.of();
    List<String> constants = List.of();
    List<Member> constructors = List.of();
    List<Member> methods = List.of();
    List<Member> fields = List.of();
    Program program;
  }

  record Program(
      Member main,
      boolean usesArgs,
      List<String> argNames,
      List<MenuItem> menu,
      boolean readsToEnd) {}

  record MenuItem(String key, List<Member.Read> reads) {}

  List<Declared> classes = List.of();
  boolean staticState;
  List<Object> textIdentity = List.of();

  private final transient Map<String, List<Member>> constructorsByType = new HashMap<>();

  void prepareForSearch() {
    for (Declared type : classes) {
      if (type.program != null) {
        type.program.main.usesArgs = type.program.usesArgs;
      }
      for (List<Member> members : List.of(type.constructors, type.methods, type.fields)) {
        members.forEach(member -> member.makeConcrete(type.hidden));
      }
    }
  }

  /** Null for a class from elsewhere. */
  Declared find(String name) {
    for (Declared type : classes) {
      if (type.name.equals(name)) {
        return type;
      }
    }
    return null;
  }

  boolean isA(String name, String wanted) {
    Declared type = find(name);
    return wanted.equals(name) || type != null && type.supertypes.contains(wanted);
  }

  /** Those of the class and of its subclasses, without private ones if there is a choice. */
  List<Member> constructorsFor(String wanted) {
    return constructorsByType.computeIfAbsent(
        wanted,
        unused -> {
          List<Member> all = new ArrayList<>();
          for (Declared type : classes) {
            if (!type.inner && isA(type.name, wanted)) {
              all.addAll(type.constructors);
            }
          }
          List<Member> open = all.stream().filter(constructor -> !constructor.hidden).toList();
          return open.isEmpty() ? all : open;
        });
  }
}
