package hunch.service;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/** Finds the top-level classes outside the JDK that one file's classes name, besides their own. */
final class Mentions extends Remapper {
  private static final int CLASS_ENTRY = 7;
  private static final Set<String> JDK_PACKAGES =
      ModuleLayer.boot().modules().stream()
          .flatMap(module -> module.getPackages().stream())
          .collect(Collectors.toSet());

  private final Set<String> named = new HashSet<>();
  private final Set<String> ownOrNested = new HashSet<>();

  private Mentions() {
    super(Opcodes.ASM9);
  }

  static List<String> of(Collection<byte[]> classes) {
    Mentions mentions = new Mentions();
    classes.forEach(mentions::read);
    return mentions.named.stream()
        .filter(name -> !mentions.ownOrNested.contains(name))
        .map(name -> name.replace('/', '.'))
        .filter(
            name -> !JDK_PACKAGES.contains(name.substring(0, Math.max(name.lastIndexOf('.'), 0))))
        .sorted()
        .toList();
  }

  @Override
  public String map(String internalName) {
    named.add(internalName);
    return internalName;
  }

  private void read(byte[] bytes) {
    ClassReader reader = new ClassReader(bytes);
    ClassNode type = new ClassNode();
    reader.accept(new ClassRemapper(type, this), ClassReader.SKIP_FRAMES);
    ownOrNested.add(type.name);
    // This table also names each outer class, which is how that comes to be mentioned.
    type.innerClasses.forEach(inner -> ownOrNested.add(inner.name));
    // The class of an inlined constant is in the pool, although no instruction refers to it.
    char[] buffer = new char[reader.getMaxStringLength()];
    for (int i = 1; i < reader.getItemCount(); i++) {
      int offset = reader.getItem(i);
      if (offset > 0 && reader.readByte(offset - 1) == CLASS_ENTRY) {
        mapType(reader.readUTF8(offset, buffer));
      }
    }
  }
}
