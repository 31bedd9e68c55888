package hunch.worker.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A member of the file under test that can be called, and so can have cards. */
record Target(Api.Declared owner, Member member, Role role) {
  /** In the order in which they are searched. Later ones fill the gaps that earlier ones leave. */
  enum Role {
    METHOD,
    PROGRAM,
    GETTER,
    CONSTRUCTOR,
    PRIVATE
  }

  static List<Target> allOf(Api api) {
    List<Target> targets = new ArrayList<>();
    for (Api.Declared type : api.classes) {
      if (!type.inTarget) {
        continue;
      }
      if (type.program != null) {
        targets.add(new Target(type, type.program.main(), Role.PROGRAM));
      }
      boolean hasObjects = type.kind.equals("enum") || !Author.makersOf(type.name, api).isEmpty();
      for (Member method : type.methods) {
        if ((method.isStatic || hasObjects) && !isImplicit(method, type)) {
          targets.add(new Target(type, method, roleOf(method)));
        }
      }
      for (Member constructor : type.constructors) {
        if (!type.inner && !constructor.hidden) {
          targets.add(new Target(type, constructor, Role.CONSTRUCTOR));
        }
      }
    }
    Set<String> seen = new HashSet<>();
    for (Api.Declared parent : api.classes) {
      // What the file only inherits from another is that file's to explore.
      if (!parent.inTarget
          && targets.stream().anyMatch(target -> target.owner.supertypes.contains(parent.name))) {
        parent.methods.forEach(method -> seen.add(method.key()));
      }
    }
    targets.removeIf(target -> !target.canBeCalled(api) || !seen.add(target.member.key()));
    targets.sort(Comparator.comparing(Target::role));
    return targets;
  }

  /** The compiler puts what it writes for an enum or a record on the line that declares it. */
  private static boolean isImplicit(Member method, Api.Declared type) {
    return switch (type.kind) {
      case "enum" -> method.isStatic && List.of("values", "valueOf").contains(method.name);
      case "record" ->
          method.line == method.endLine
              && type.methods.stream().filter(other -> other.line == method.line).count() > 2;
      default -> false;
    };
  }

  private static Role roleOf(Member method) {
    if (method.hidden) {
      return Role.PRIVATE;
    }
    boolean onlyLooks = !method.isStatic && method.params.isEmpty() && !method.may("mutates");
    return onlyLooks ? Role.GETTER : Role.METHOD;
  }

  private boolean canBeCalled(Api api) {
    // Any hash code is as right as any other.
    return member.line > 0
        && !member.name.equals("hashCode")
        && member.params.stream()
            .allMatch(
                param ->
                    Inventor.canMake(param.type(), api)
                        || param.type().is("class")
                            && !Author.makersOf(param.type().name(), api).isEmpty());
  }

  /** An empty name is no special case for an object that only stores it. */
  boolean caresAboutEmptiness() {
    return role != Role.PROGRAM
        && (member.isStatic
            || owner.fields.isEmpty()
            || member.params.stream().anyMatch(param -> param.type().hasItems()));
  }

  boolean readsToEnd() {
    return role == Role.PROGRAM && owner.program.readsToEnd();
  }
}
