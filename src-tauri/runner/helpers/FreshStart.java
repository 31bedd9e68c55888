import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** Gives each JUnit 5 test newly loaded classes, so that static fields start afresh. */
public final class FreshStart implements InvocationInterceptor {
  @Override
  public void interceptTestMethod(
      Invocation<Void> test, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    runAfresh(test, call, context.getRequiredTestClass());
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> test, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    runAfresh(test, call, context.getRequiredTestClass());
  }

  private static void runAfresh(
      Invocation<Void> test, ReflectiveInvocationContext<Method> call, Class<?> testClass)
      throws Throwable {
    // Hunch loads fresh classes by itself. Arguments and outer objects belong to the old classes.
    if (Boolean.getBoolean("hunch.worker")
        || !call.getArguments().isEmpty()
        || testClass.isMemberClass()
        || call.getExecutable().getDeclaringClass() != testClass) {
      test.proceed();
      return;
    }
    test.skip();
    Class<?> fresh = new FreshLoader(testClass.getClassLoader()).loadClass(testClass.getName());
    Constructor<?> constructor = fresh.getDeclaredConstructor();
    constructor.setAccessible(true);
    Object instance = constructor.newInstance();
    try {
      invokeAll(BeforeEach.class, instance);
      invoke(fresh.getDeclaredMethod(call.getExecutable().getName()), instance);
    } finally {
      invokeAll(AfterEach.class, instance);
    }
  }

  private static void invokeAll(Class<? extends Annotation> mark, Object instance)
      throws Throwable {
    for (Method method : instance.getClass().getDeclaredMethods()) {
      if (method.isAnnotationPresent(mark)) {
        invoke(method, instance);
      }
    }
  }

  private static void invoke(Method method, Object instance) throws Throwable {
    try {
      method.setAccessible(true);
      method.invoke(instance);
    } catch (InvocationTargetException wrapper) {
      throw wrapper.getCause();
    }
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
