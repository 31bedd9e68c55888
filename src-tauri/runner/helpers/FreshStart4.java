import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import org.junit.runners.BlockJUnit4ClassRunner;
import org.junit.runners.model.FrameworkMethod;
import org.junit.runners.model.InitializationError;
import org.junit.runners.model.Statement;

/** Gives each JUnit 4 test newly loaded classes, so that static fields start afresh. */
public final class FreshStart4 extends BlockJUnit4ClassRunner {
  public FreshStart4(Class<?> testClass) throws InitializationError {
    super(testClass);
  }

  @Override
  protected Statement methodBlock(FrameworkMethod test) {
    // Hunch loads fresh classes by itself.
    if (Boolean.getBoolean("hunch.worker")) {
      return asUsual(test);
    }
    Class<?> testClass = getTestClass().getJavaClass();
    return new Statement() {
      @Override
      public void evaluate() throws Throwable {
        Class<?> fresh = new FreshLoader(testClass.getClassLoader()).loadClass(testClass.getName());
        FrameworkMethod freshTest = new FrameworkMethod(fresh.getMethod(test.getName()));
        new FreshStart4(fresh).asUsual(freshTest).evaluate();
      }
    };
  }

  private Statement asUsual(FrameworkMethod test) {
    return super.methodBlock(test);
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
