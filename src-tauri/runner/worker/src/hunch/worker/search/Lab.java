package hunch.worker.search;

import hunch.worker.Bug;
import hunch.worker.TrialHost;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;

/** The code of one request: a traced copy of it, and a copy with each planted bug. */
final class Lab {
  final Api api;
  final Goals goals;
  final List<Site> sites;
  final Constants constants = new Constants();
  final Copy original;
  final List<Bug> bugs;

  /** What a bug may add to a script's steps before it counts as endless. */
  final long spareSteps;

  private final TrialHost host;
  private final Map<String, byte[]> traced = new HashMap<>();
  private final Map<String, byte[]> quickened = new ConcurrentHashMap<>();
  private final Copy[] bugged;
  private List<Copy> spares;

  Lab(TrialHost host, Api api, List<Bug> bugs, long spareSteps) {
    this.spareSteps = spareSteps;
    this.host = host;
    this.api = api;
    this.bugs = bugs;
    bugged = new Copy[bugs.size()];
    SiteTracer tracer = new SiteTracer();
    Consumer<ClassNode> trace =
        type -> {
          constants.collect(type);
          tracer.trace(type);
        };
    host.targetClasses().forEach((name, bytes) -> traced.put(name, rewrite(bytes, trace)));
    goals = tracer.goals;
    sites = tracer.sites;
    original = fresh();
  }

  /** Copies that the search has not worn, in which a result has to repeat. */
  List<Copy> spares() {
    if (spares == null) {
      spares = List.of(fresh(), fresh());
    }
    return spares;
  }

  private Copy fresh() {
    ClassLoader loader =
        host.load(
            (name, bytes) -> traced.containsKey(name) ? traced.get(name) : quick(name, bytes));
    return new Copy(host, api, goals, sites, loader);
  }

  Copy with(int bug) {
    if (bugged[bug] == null) {
      ClassLoader loader =
          host.load(
              (name, bytes) -> {
                byte[] planted = bugs.get(bug).plantIn(name, bytes);
                return planted == bytes ? quick(name, bytes) : rewrite(planted, type -> {});
              });
      bugged[bug] = new Copy(host, api, goals, List.of(), loader);
    }
    return bugged[bug];
  }

  /** Lets the copy's classes be unloaded. */
  void release(int bug) {
    bugged[bug] = null;
  }

  private byte[] quick(String name, byte[] bytes) {
    return quickened.computeIfAbsent(name, unused -> rewrite(bytes, type -> {}));
  }

  private static byte[] rewrite(byte[] bytes, Consumer<ClassNode> first) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, 0);
    first.accept(type);
    Quickener.quicken(type);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    try {
      return writer.toByteArray();
    } catch (MethodTooLargeException tooLarge) {
      return bytes;
    }
  }
}
