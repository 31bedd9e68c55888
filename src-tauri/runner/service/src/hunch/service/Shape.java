package hunch.service;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InnerClassNode;

/** Hashes of what other files can compile against in one file's classes. */
record Shape(String signatures, String constants) {
  private static final int UNSEEN = Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC;
  private static final int HASH_BYTES = 16;

  /** A class file without its bodies, private members and constants' values. */
  private record Outline(String name, InnerClassNode nesting, byte[] bytes, List<String> values) {
    /** A private class shows through a signature or a subclass that names it. */
    boolean isShownBy(Map<String, Outline> visible) {
      if (nesting == null) {
        return true;
      }
      if (nesting.outerName == null) {
        return false;
      }
      if ((nesting.access & UNSEEN) == 0 && visible.containsKey(nesting.outerName)) {
        return true;
      }
      return visible.values().stream()
          .anyMatch(other -> new String(other.bytes, StandardCharsets.UTF_8).contains(name));
    }
  }

  static Shape of(Collection<byte[]> classes) {
    List<Outline> outlines = classes.stream().map(Shape::outline).toList();
    Map<String, Outline> visible = new TreeMap<>();
    for (int before = -1; before < visible.size(); ) {
      before = visible.size();
      for (Outline outline : outlines) {
        if (!visible.containsKey(outline.name()) && outline.isShownBy(visible)) {
          visible.put(outline.name(), outline);
        }
      }
    }
    List<byte[]> values =
        visible.values().stream()
            .flatMap(outline -> outline.values().stream())
            .map(value -> value.getBytes(StandardCharsets.UTF_8))
            .toList();
    return new Shape(
        hash(visible.values().stream().map(Outline::bytes).toList()),
        values.isEmpty() ? "" : hash(values));
  }

  private static Outline outline(byte[] bytes) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
    type.nestMembers = null;
    type.innerClasses.removeIf(inner -> !inner.name.equals(type.name));
    if ((type.access & Opcodes.ACC_ENUM) != 0) {
      // Constants' bodies are numbered along with the anonymous classes in code.
      type.permittedSubclasses = null;
    }
    type.methods.removeIf(
        method -> (method.access & UNSEEN) != 0 || method.name.equals("<clinit>"));
    type.methods.sort(Comparator.comparing(method -> method.name + method.desc));
    type.fields.removeIf(field -> (field.access & UNSEEN) != 0);
    type.fields.sort(Comparator.comparing(field -> field.name));
    List<String> values = new ArrayList<>();
    for (FieldNode field : type.fields) {
      if (field.value != null) {
        values.add(type.name + "." + field.name + field.desc + exactly(field.value));
        field.value = null;
      }
    }
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    InnerClassNode nesting = type.innerClasses.isEmpty() ? null : type.innerClasses.getFirst();
    return new Outline(type.name, nesting, writer.toByteArray(), values);
  }

  /** As numbers, because UTF-8 would turn every unpaired surrogate into the same character. */
  private static String exactly(Object constant) {
    return constant.toString().chars().boxed().toList().toString();
  }

  private static String hash(List<byte[]> parts) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      parts.forEach(digest::update);
      return HexFormat.of().formatHex(digest.digest(), 0, HASH_BYTES);
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException(impossible);
    }
  }
}
