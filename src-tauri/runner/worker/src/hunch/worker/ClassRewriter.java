package hunch.worker;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Applies every rewriting step to a class, and remembers the results by content. */
final class ClassRewriter {
  private static final int MOST_CACHED_BYTES = 4 << 20;

  record Rewritten(byte[] bytes, String sourceFile, List<Loop> loops) {}

  private record Key(ByteBuffer original, Origin origin) {}

  private static final LinkedHashMap<Key, Rewritten> CACHE = new LinkedHashMap<>(64, 0.75f, true);
  private static int cachedBytes;

  private ClassRewriter() {}

  static synchronized Rewritten rewrite(byte[] original, Origin origin) {
    Key key = new Key(ByteBuffer.wrap(original), origin);
    Rewritten result = CACHE.get(key);
    if (result == null) {
      result = rewriteAfresh(original, origin);
      CACHE.put(key, result);
      cachedBytes += result.bytes().length;
      while (cachedBytes > MOST_CACHED_BYTES) {
        cachedBytes -= CACHE.pollFirstEntry().getValue().bytes().length;
      }
    }
    return result;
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
      loops.addAll(Checkpoints.insert(method, origin));
      if (origin == Origin.TARGET) {
        ProbeInserter.markLines(method);
      } else if (origin == Origin.TEST) {
        TestObserver.observe(method);
      }
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return new Rewritten(writer.toByteArray(), type.sourceFile, loops);
  }
}
