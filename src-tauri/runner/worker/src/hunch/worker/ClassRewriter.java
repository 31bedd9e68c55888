package hunch.worker;

import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Applies every rewriting step to a class, and remembers the results by content. */
final class ClassRewriter {
  private static final RewriteCache CACHE = new RewriteCache(4 << 20);

  /** Holds a whole project, so it keeps digests and not the originals. */
  private static final RewriteCache PROJECT_CACHE = new RewriteCache(24 << 20);

  record Rewritten(byte[] bytes, String sourceFile, List<Loop> loops) {}

  private ClassRewriter() {}

  static Rewritten rewrite(byte[] original, Origin origin) {
    return origin == Origin.PROJECT
        ? PROJECT_CACHE.get(digest(original), origin, () -> guard(original, origin))
        : CACHE.get(original, origin, () -> rewriteAfresh(original, origin));
  }

  private static byte[] digest(byte[] bytes) {
    try {
      return MessageDigest.getInstance("SHA-256").digest(bytes);
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  private static Rewritten rewriteAfresh(byte[] original, Origin origin) {
    if (origin == Origin.TARGET) {
      try {
        return guard(ProbeInserter.withProbes(original), origin);
      } catch (IOException | MethodTooLargeException tooLarge) {
        // A method close to the JVM's size limit can still run without coverage.
        return guard(original, Origin.STUDENT);
      }
    }
    return guard(original, origin);
  }

  private static Rewritten guard(byte[] bytes, Origin origin) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, ClassReader.EXPAND_FRAMES);
    List<Loop> loops = new ArrayList<>();
    if (origin == Origin.PROJECT) {
      Touches.insert(type);
    }
    CallGuard.bridgeMethodReferences(type);
    for (MethodNode method : type.methods) {
      if (method.instructions.size() == 0 || method.name.startsWith("$jacoco")) {
        continue;
      }
      CallGuard.guard(type, method, origin);
      if (origin == Origin.CONSOLE) {
        // No checkpoints: after System.exit, its finally blocks still have to run.
        TestObserver.connectConsole(method);
        continue;
      }
      if (origin == Origin.TEST || origin == Origin.PROJECT) {
        TryObserver.observe(method);
      } else if (origin == Origin.TARGET || origin == Origin.STUDENT) {
        IdentityWatch.insert(method);
      }
      loops.addAll(Checkpoints.insert(method, origin));
      if (origin == Origin.TARGET) {
        ProbeInserter.markLines(type.name, method);
      } else if (origin == Origin.TEST) {
        TestObserver.observe(method);
      }
      PlainJava.rewrite(method, origin);
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return new Rewritten(writer.toByteArray(), type.sourceFile, loops);
  }
}
