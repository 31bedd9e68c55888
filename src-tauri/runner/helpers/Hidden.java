import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Reaches what a test cannot name: private members, and the class of a compact source file. */
public final class Hidden {
  private static final List<Class<?>> PRIMITIVES =
      Arrays.asList(
          boolean.class,
          char.class,
          byte.class,
          short.class,
          int.class,
          long.class,
          float.class,
          double.class);
  private static final List<Class<?>> BOXES =
      Arrays.asList(
          Boolean.class,
          Character.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class);

  private interface Reflection {
    Object get() throws ReflectiveOperationException;
  }

  private Hidden() {}

  /** Like {@code new ClassName(args)}. */
  public static Object make(String className, Object... args) {
    Object[] given = asGiven(args);
    Constructor<?> best = null;
    for (Constructor<?> candidate : load(className).getDeclaredConstructors()) {
      if (!candidate.isSynthetic()
          && accepts(candidate.getParameterTypes(), given)
          && (best == null || isCloser(candidate.getParameterTypes(), best.getParameterTypes()))) {
        best = candidate;
      }
    }
    if (best == null) {
      throw new AssertionError(className + " has no constructor for " + Arrays.toString(given));
    }
    Constructor<?> constructor = best;
    constructor.setAccessible(true);
    return unwrapped(() -> constructor.newInstance(given));
  }

  /** Like {@code object.method(args)}. The signature looks like "cube(int)". */
  public static Object call(Object object, String signature, Object... args) {
    return invoke(object.getClass(), object, signature, args);
  }

  /** Like {@code ClassName.method(args)}. */
  public static Object callStatic(String className, String signature, Object... args) {
    return invoke(load(className), null, signature, args);
  }

  /** Like {@code object.name}. */
  public static Object field(Object object, String name) {
    return read(object.getClass(), object, name);
  }

  /** Like {@code ClassName.name}. */
  public static Object staticField(String className, String name) {
    return read(load(className), null, name);
  }

  /** A constant of an enum. */
  public static Object constant(String enumName, String name) {
    return staticField(enumName, name);
  }

  private static Object invoke(Class<?> owner, Object object, String signature, Object[] args) {
    Method method = findMethod(owner, signature.replace(" ", "").replace("...", "[]"));
    if (method == null || object == null && !Modifier.isStatic(method.getModifiers())) {
      throw new AssertionError(owner.getName() + " has no method " + signature);
    }
    method.setAccessible(true);
    return unwrapped(() -> method.invoke(object, asGiven(args)));
  }

  /** Java spreads a lone null or String[] over "Object... args", so it is put back together. */
  private static Object[] asGiven(Object[] args) {
    return args == null || args.getClass() != Object[].class ? new Object[] {args} : args;
  }

  private static Method findMethod(Class<?> owner, String signature) {
    List<Method> methods = new ArrayList<>();
    for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
      methods.addAll(Arrays.asList(type.getDeclaredMethods()));
    }
    methods.addAll(Arrays.asList(owner.getMethods()));
    for (Method method : methods) {
      StringJoiner written = new StringJoiner(",", method.getName() + "(", ")");
      for (Class<?> parameter : method.getParameterTypes()) {
        written.add(parameter.getSimpleName());
      }
      if (written.toString().equals(signature)) {
        return method;
      }
    }
    return null;
  }

  private static Object read(Class<?> owner, Object object, String name) {
    for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (field.getName().equals(name)) {
          field.setAccessible(true);
          return unwrapped(() -> field.get(object));
        }
      }
    }
    throw new AssertionError(owner.getName() + " has no field " + name);
  }

  private static boolean accepts(Class<?>[] parameters, Object[] args) {
    boolean fits = parameters.length == args.length;
    for (int i = 0; fits && i < args.length; i++) {
      fits =
          args[i] == null ? !parameters[i].isPrimitive() : fits(args[i].getClass(), parameters[i]);
    }
    return fits;
  }

  /** Of two constructors that fit, Java takes the one with the narrower parameters. */
  private static boolean isCloser(Class<?>[] these, Class<?>[] those) {
    for (int i = 0; i < these.length; i++) {
      boolean avoidsBoxing = these[i].isPrimitive() && !those[i].isPrimitive();
      boolean needsBoxing = !these[i].isPrimitive() && those[i].isPrimitive();
      if (needsBoxing || !avoidsBoxing && !fits(these[i], those[i])) {
        return false;
      }
    }
    return true;
  }

  private static boolean fits(Class<?> value, Class<?> parameter) {
    if (!parameter.isPrimitive()) {
      return parameter.isAssignableFrom(value);
    }
    int from = Math.max(PRIMITIVES.indexOf(value), BOXES.indexOf(value));
    int to = PRIMITIVES.indexOf(parameter);
    boolean widens = from > 0 && from < to && (to >= PRIMITIVES.indexOf(int.class) || from > 1);
    return from == to || widens;
  }

  private static Class<?> load(String className) {
    try {
      return Class.forName(className);
    } catch (ClassNotFoundException missing) {
      throw new AssertionError("There is no class " + className);
    }
  }

  private static Object unwrapped(Reflection reflection) {
    try {
      return reflection.get();
    } catch (InvocationTargetException wrapper) {
      throw passOn(wrapper.getCause());
    } catch (ReflectiveOperationException | IllegalArgumentException misfit) {
      throw new AssertionError("The test does not fit the code: " + misfit);
    }
  }

  /** Throws any exception as it is, so that a test sees exactly what your code threw. */
  @SuppressWarnings("unchecked")
  private static <T extends Throwable> RuntimeException passOn(Throwable thrown) throws T {
    throw (T) thrown;
  }
}
