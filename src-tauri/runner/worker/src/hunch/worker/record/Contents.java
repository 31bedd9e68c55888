package hunch.worker.record;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Looks inside an object, by reflection if it is the student's and by iterating if it is Java's.
 */
final class Contents {
  static final int MOST_CELLS = 50;

  interface Sink {
    void cell(String name, boolean hasKey, Object key, Object value);
  }

  /** Leaves a method of the student's before its first statement, should a collection call one. */
  static final class Intrusion extends Error {
    private static final long serialVersionUID = 1;
    static final Intrusion SIGNAL = new Intrusion();

    private Intrusion() {
      super(null, null, false, false);
    }
  }

  private final Map<Class<?>, List<Field>> fields = new HashMap<>();

  static boolean isJavas(Class<?> type) {
    return type.getModule().isNamed();
  }

  static Shadow.Kind kindOf(Object object) {
    Class<?> type = object.getClass();
    if (type.isArray()) {
      return Shadow.Kind.ARRAY;
    }
    if (!isJavas(type)) {
      return type.isHidden() ? Shadow.Kind.OPAQUE : Shadow.Kind.OBJECT;
    }
    return switch (object) {
      case Set<?> _ -> Shadow.Kind.SET;
      case Collection<?> _ -> Shadow.Kind.LIST;
      case Map<?, ?> _ -> Shadow.Kind.MAP;
      case StringBuilder _, StringBuffer _, Map.Entry<?, ?> _ -> Shadow.Kind.OBJECT;
      default -> Shadow.Kind.OPAQUE;
    };
  }

  /** Gives the first cells to {@code sink}, and returns how many there are in all. */
  int read(Object object, Shadow.Kind kind, Sink sink) throws IllegalAccessException {
    switch (kind) {
      case ARRAY -> {
        int length = Array.getLength(object);
        for (int at = 0; at < Math.min(length, MOST_CELLS); at++) {
          sink.cell(null, false, null, Array.get(object, at));
        }
        return length;
      }
      case LIST, SET, MAP -> {
        Collection<?> all =
            object instanceof Map<?, ?> map ? map.entrySet() : (Collection<?>) object;
        Iterator<?> each = all.iterator();
        for (int at = 0; at < MOST_CELLS && each.hasNext(); at++) {
          Object next = each.next();
          if (kind == Shadow.Kind.MAP && next instanceof Map.Entry<?, ?> entry) {
            sink.cell(null, true, entry.getKey(), entry.getValue());
          } else {
            sink.cell(null, false, null, next);
          }
        }
        return all.size();
      }
      case OBJECT -> {
        return readObject(object, sink);
      }
      default -> {
        return 0;
      }
    }
  }

  /** The object itself or one that encloses it, whichever is of that class. Null if none is. */
  Object holder(Object object, String className) throws IllegalAccessException {
    while (object != null) {
      for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
        if (type.getName().equals(className)) {
          return object;
        }
      }
      Object inner = object;
      object = null;
      for (Field field : fieldsOf(inner.getClass())) {
        object = field.getName().startsWith("this$") ? field.get(inner) : object;
      }
    }
    return null;
  }

  private int readObject(Object object, Sink sink) throws IllegalAccessException {
    if (!isJavas(object.getClass())) {
      int count = 0;
      for (Field field : fieldsOf(object.getClass())) {
        if (!field.isSynthetic() && count++ < MOST_CELLS) {
          sink.cell(field.getName(), false, null, field.get(object));
        }
      }
      return count;
    }
    if (object instanceof Map.Entry<?, ?> entry) {
      sink.cell("key", false, null, entry.getKey());
      sink.cell("value", false, null, entry.getValue());
      return 2;
    }
    sink.cell("text", false, null, Shown.shorten((CharSequence) object));
    return 1;
  }

  private List<Field> fieldsOf(Class<?> type) {
    List<Field> known = fields.get(type);
    if (known == null) {
      known = new ArrayList<>();
      for (Class<?> each = type; !isJavas(each); each = each.getSuperclass()) {
        for (Field field : each.getDeclaredFields()) {
          if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
            known.add(field);
          }
        }
      }
      fields.put(type, known);
    }
    return known;
  }
}
