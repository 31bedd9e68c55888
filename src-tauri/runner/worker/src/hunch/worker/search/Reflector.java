package hunch.worker.search;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** Does by reflection what the rendered test would do, in one copy of the code. */
final class Reflector {
  private final Api api;
  private final ClassLoader loader;
  private final Map<Member, Executable> resolved = new HashMap<>();
  private final Map<String, Class<?>> classes = new HashMap<>();

  Reflector(Api api, ClassLoader loader) {
    this.api = api;
    this.loader = loader;
  }

  Object[] arguments(Member member, List<Value> values, Object[] earlier) throws Throwable {
    Object[] arguments = new Object[values.size()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = make(values.get(i), member.params.get(i).type(), earlier);
    }
    return arguments;
  }

  Object call(Member method, Object receiver, Object[] arguments) throws Throwable {
    return invoke(resolve(method, false), receiver, arguments);
  }

  Object read(Member field, Object receiver) throws ReflectiveOperationException {
    for (Class<?> type = load(field.owner); type != null; type = type.getSuperclass()) {
      for (Field each : type.getDeclaredFields()) {
        if (each.getName().equals(field.name)) {
          each.setAccessible(true);
          return each.get(receiver);
        }
      }
    }
    throw new NoSuchFieldException(field.name);
  }

  void runProgram(Member main, List<Value> args) throws Throwable {
    Executable method = resolve(main, false);
    Object receiver =
        Modifier.isStatic(method.getModifiers())
            ? null
            : invoke(load(main.owner).getDeclaredConstructor(), null, new Object[0]);
    String[] words = args.stream().map(Value::text).map(String::new).toArray(String[]::new);
    invoke(method, receiver, main.params.isEmpty() ? new Object[0] : new Object[] {words});
  }

  Object make(Value value, JavaType declared, Object[] earlier) throws Throwable {
    JavaType type = declared == null ? JavaType.STRING : declared.unboxed();
    return switch (value.kind()) {
      case "bool" -> value.value();
      case "char" -> value.text().charAt(0);
      case "number" -> number(value.text(), type);
      case "text" ->
          type.isClass("java.lang.StringBuilder")
              ? new StringBuilder(value.text())
              // A literal is the same object as an equal one in the code, so a test avoids it where
              // the code would notice.
              : api.textIdentity.isEmpty() ? value.text().intern() : new String(value.text());
      case "constant" -> constant(load(type.name()), value.name());
      case "earlier" -> earlier[value.step()];
      case "new" ->
          invoke(
              resolve(value.constructor(), true),
              null,
              arguments(value.constructor(), value.args(), earlier));
      case "items" -> items(value.items(), type, earlier);
      case "entries" -> entries(value.entries(), type, earlier);
      default -> null;
    };
  }

  static Object invoke(Executable code, Object receiver, Object[] arguments) throws Throwable {
    try {
      code.setAccessible(true);
      return code instanceof Method method
          ? method.invoke(receiver, arguments)
          : ((Constructor<?>) code).newInstance(arguments);
    } catch (InvocationTargetException wrapper) {
      throw wrapper.getCause();
    } catch (IllegalArgumentException misfit) {
      throw new NoSuchMethodException(code + " does not take these arguments");
    }
  }

  private static Object number(String text, JavaType type) {
    return switch (type.is("class") ? type.name() : type.kind()) {
      case "byte" -> Byte.valueOf(text);
      case "short" -> Short.valueOf(text);
      case "int" -> Integer.valueOf(text);
      case "long" -> Long.valueOf(text);
      case "float" -> Float.valueOf(text);
      case "double" -> Double.valueOf(text);
      case "java.math.BigInteger" -> new BigInteger(text);
      case "java.math.BigDecimal" -> new BigDecimal(text);
      default -> number(text, text.matches("-?\\d{1,9}") ? JavaType.INT : JavaType.DOUBLE);
    };
  }

  private static Object constant(Class<?> type, String name) throws NoSuchFieldException {
    for (Object constant : type.getEnumConstants()) {
      if (((Enum<?>) constant).name().equals(name)) {
        return constant;
      }
    }
    throw new NoSuchFieldException(name);
  }

  @SuppressWarnings("unchecked")
  private Object items(List<Value> items, JavaType type, Object[] earlier) throws Throwable {
    if (type.is("array")) {
      Object array = Array.newInstance(erase(type.of()), items.size());
      for (int i = 0; i < items.size(); i++) {
        Array.set(array, i, make(items.get(i), type.of(), earlier));
      }
      return array;
    }
    String name = type.container() == null ? "java.util.List" : type.container();
    Collection<Object> made =
        switch (name.substring(name.lastIndexOf('.') + 1)) {
          case "List", "Collection", "Iterable" -> new ArrayList<>();
          case "Set" -> new LinkedHashSet<>();
          case "SortedSet", "NavigableSet" -> new TreeSet<>();
          case "Queue", "Deque" -> new LinkedList<>();
          default -> (Collection<Object>) load(name).getConstructor().newInstance();
        };
    for (Value item : items) {
      made.add(make(item, type.of(), earlier));
    }
    return made;
  }

  @SuppressWarnings("unchecked")
  private Object entries(List<List<Value>> entries, JavaType type, Object[] earlier)
      throws Throwable {
    Map<Object, Object> made =
        switch (type.container() == null ? "java.util.Map" : type.container()) {
          case "java.util.Map" -> new LinkedHashMap<>();
          case "java.util.SortedMap", "java.util.NavigableMap" -> new TreeMap<>();
          default -> (Map<Object, Object>) load(type.container()).getConstructor().newInstance();
        };
    for (List<Value> entry : entries) {
      made.put(make(entry.get(0), type.key(), earlier), make(entry.get(1), type.value(), earlier));
    }
    return made;
  }

  private Executable resolve(Member member, boolean constructs)
      throws ReflectiveOperationException {
    Executable best = resolved.get(member);
    if (best != null) {
      return best;
    }
    Class<?> owner = load(member.owner);
    List<Executable> choices = new ArrayList<>();
    if (constructs) {
      choices.addAll(List.of(owner.getDeclaredConstructors()));
    } else {
      for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
        choices.addAll(List.of(type.getDeclaredMethods()));
      }
      choices.addAll(List.of(owner.getMethods()));
      choices.removeIf(method -> !method.getName().equals(member.name));
    }
    int bestFit = -1;
    for (Executable choice : choices) {
      int fit = fit(choice.getParameterTypes(), member.params);
      if (fit > bestFit) {
        best = choice;
        bestFit = fit;
      }
    }
    if (best == null) {
      throw new NoSuchMethodException(member.name);
    }
    resolved.put(member, best);
    return best;
  }

  /** The number of exact matches, or -1. A type variable's erasure is wider than its value. */
  private int fit(Class<?>[] actual, List<Member.Param> wanted) throws ClassNotFoundException {
    if (actual.length != wanted.size()) {
      return -1;
    }
    int exact = 0;
    for (int i = 0; i < actual.length; i++) {
      Class<?> type = erase(wanted.get(i).type());
      if (!actual[i].isAssignableFrom(type)) {
        return -1;
      }
      exact += actual[i] == type ? 1 : 0;
    }
    return exact;
  }

  private Class<?> erase(JavaType type) throws ClassNotFoundException {
    return switch (type.kind()) {
      case "string" -> String.class;
      case "boxed" -> Array.get(Array.newInstance(erase(type.of()), 1), 0).getClass();
      case "array" -> erase(type.of()).arrayType();
      case "collection", "map" -> load(type.container());
      case "enum", "class" -> load(type.name());
      case "variable" -> type.bound() == null ? Object.class : erase(type.bound());
      default -> Class.forPrimitiveName(type.kind());
    };
  }

  Class<?> load(String canonical) throws ClassNotFoundException {
    Class<?> known = classes.get(canonical);
    if (known == null) {
      Api.Declared declared = api.find(canonical);
      String binary =
          declared != null
              ? declared.binaryName
              : canonical.replaceAll("(\\.[A-Z]\\w*)\\.", "$1\\$");
      known = Class.forName(binary, false, loader);
      classes.put(canonical, known);
    }
    return known;
  }
}
