import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.util.function.Supplier;

/** Runs one round of a test's loop on newly loaded classes, so that static fields start afresh. */
public final class FreshTry {
  /** A lambda. From outside it, it may use only enum constants and values of Java's own types. */
  public interface Round extends Serializable {
    void run() throws Throwable;
  }

  private FreshTry() {}

  /** Whatever the round throws is thrown from here. */
  public static void run(Round round) throws ReflectiveOperationException {
    // Java compiles a lambda into a method of its class. This finds out which.
    Method describe = round.getClass().getDeclaredMethod("writeReplace");
    describe.setAccessible(true);
    SerializedLambda lambda = (SerializedLambda) describe.invoke(round);

    ClassLoader loader = newLoader(round.getClass().getClassLoader());
    Object[] values = new Object[lambda.getCapturedArgCount()];
    for (int i = 0; i < values.length; i++) {
      values[i] = counterpart(lambda.getCapturedArg(i), loader);
    }
    Class<?> test = loader.loadClass(lambda.getImplClass().replace('/', '.'));
    for (Method method : test.getDeclaredMethods()) {
      if (method.getName().equals(lambda.getImplMethodName())) {
        method.setAccessible(true);
        try {
          method.invoke(null, values);
          return;
        } catch (InvocationTargetException wrapper) {
          throw passOn(wrapper.getCause());
        }
      }
    }
    throw new NoSuchMethodException(lambda.getImplMethodName());
  }

  /** In Hunch, a test may make no class loader, and its own one supplies the next. */
  private static ClassLoader newLoader(ClassLoader current) {
    return current instanceof Supplier
        ? (ClassLoader) ((Supplier<?>) current).get()
        : new FreshLoader(current);
  }

  private static Object counterpart(Object value, ClassLoader loader)
      throws ClassNotFoundException {
    if (!(value instanceof Enum)) {
      return value;
    }
    Enum<?> constant = (Enum<?>) value;
    Class<?> type = loader.loadClass(constant.getDeclaringClass().getName());
    return type.getEnumConstants()[constant.ordinal()];
  }

  /** Throws any exception as it is, so that a test sees exactly what your code threw. */
  @SuppressWarnings("unchecked")
  private static <T extends Throwable> RuntimeException passOn(Throwable thrown) throws T {
    throw (T) thrown;
  }

  /** Loads its own copy of every class, apart from those of Java and JUnit. */
  private static final class FreshLoader extends ClassLoader {
    private final ClassLoader original;

    FreshLoader(ClassLoader original) {
      super(ClassLoader.getSystemClassLoader().getParent());
      this.original = original;
      setDefaultAssertionStatus(true);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.matches("(junit|org\\.(junit|opentest4j|hamcrest|apiguardian))\\..*")) {
        return original.loadClass(name);
      }
      try (InputStream file = original.getResourceAsStream(name.replace('.', '/') + ".class")) {
        if (file == null) {
          throw new ClassNotFoundException(name);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] chunk = new byte[8192];
        for (int count = file.read(chunk); count >= 0; count = file.read(chunk)) {
          bytes.write(chunk, 0, count);
        }
        return defineClass(name, bytes.toByteArray(), 0, bytes.size());
      } catch (IOException unreadable) {
        throw new ClassNotFoundException(name, unreadable);
      }
    }

    @Override
    protected URL findResource(String name) {
      return original.getResource(name);
    }
  }
}
