package hunch.service;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** Puts a folder of classes, as it is now, ahead of the jars without reopening them. */
final class FolderFiles extends ForwardingJavaFileManager<JavaFileManager> {
  private static final String EXTENSION = JavaFileObject.Kind.CLASS.extension;

  private static final class ClassFile extends SimpleJavaFileObject {
    private final File file;
    private final String binaryName;

    ClassFile(File file, String binaryName) {
      super(file.toURI(), Kind.CLASS);
      this.file = file;
      this.binaryName = binaryName;
    }

    @Override
    public InputStream openInputStream() throws IOException {
      return new FileInputStream(file);
    }
  }

  private final Path folder;

  FolderFiles(JavaFileManager libraries, Path folder) {
    super(libraries);
    this.folder = folder;
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    Iterable<JavaFileObject> libraries = super.list(location, packageName, kinds, recurse);
    if (location != StandardLocation.CLASS_PATH || !kinds.contains(JavaFileObject.Kind.CLASS)) {
      return libraries;
    }
    File home = new File(folder.toFile(), packageName.replace('.', '/'));
    String prefix = packageName.isEmpty() ? "" : packageName + ".";
    List<JavaFileObject> files = new ArrayList<>();
    for (String name : Objects.requireNonNullElse(home.list(), new String[0])) {
      if (name.endsWith(EXTENSION)) {
        String stem = name.substring(0, name.length() - EXTENSION.length());
        files.add(new ClassFile(new File(home, name), prefix + stem));
      }
    }
    libraries.forEach(files::add);
    return files;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof ClassFile own ? own.binaryName : super.inferBinaryName(location, file);
  }
}
