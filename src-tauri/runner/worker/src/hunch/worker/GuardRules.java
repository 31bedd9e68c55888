package hunch.worker;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** The table of JDK members that the guard watches. */
final class GuardRules {
  /** Both patterns match whole names. A null rule exempts the member from the rows below it. */
  private record Row(Pattern owner, Pattern member, Rule rule) {}

  private static final String ANY = ".*";
  private static final List<Row> TABLE =
      List.of(
          row(".*(Exception|Error)", ANY, null),
          row("java/lang/System", "exit|console", Rule.REPLACED),
          row("java/lang/Runtime", "exit|(add|remove)ShutdownHook", Rule.REPLACED),
          row("java/lang/IO", "readln", Rule.REPLACED),
          row("java/io/Console", ANY, Rule.REPLACED),
          row("javax/swing/JOptionPane", "show(Input|Message|Confirm|Option)Dialog", Rule.REPLACED),
          row(
              "java/lang/ClassLoader",
              "getSystem(ClassLoader|Resource|ResourceAsStream)",
              Rule.REPLACED),
          row("java/lang/Runtime", "halt", Rule.HALT),
          row("java/lang/Runtime", "exec", Rule.PROCESS),
          row("java/lang/ProcessBuilder", "start|startPipeline", Rule.PROCESS),
          row("java/lang/ProcessHandle", "current|pid", null),
          row(
              "java/lang/ProcessHandle|java/awt/(Desktop|print/PrinterJob)|javax/print/.*",
              ANY,
              Rule.PROCESS),
          row("java/net/URL", "openStream|openConnection|getContent", Rule.FILE),
          row("java/net/(URI|URL|URLEncoder|URLDecoder|IDN|(Jar)?URLConnection)", ANY, null),
          row("java/net/URLClassLoader", "<init>|newInstance", Rule.NATIVE),
          row("java/net/(URLClassLoader|http/Http(Request|Response|Headers).*)", ANY, null),
          row(
              "(java/net|javax/net|java/rmi|javax/rmi|javax/naming|com/sun/net|jdk/net)/.*",
              ANY,
              Rule.NETWORK),
          row("java/nio/channels/(.*(Socket|Datagram)Channel|spi/.*)", ANY, Rule.NETWORK),
          row("java/util/logging/SocketHandler", ANY, Rule.NETWORK),
          row("java/lang/System", "inheritedChannel", Rule.NETWORK),
          row("java/lang/(System|Runtime)", "load|loadLibrary", Rule.NATIVE),
          row("java/lang/ClassLoader|java/security/SecureClassLoader", "<init>", Rule.NATIVE),
          row("java/lang/(ModuleLayer|invoke/MethodHandles\\$Lookup)", "define.*", Rule.NATIVE),
          row(
              "java/lang/(constant/.*|invoke/ConstantBootstraps)",
              "resolveConstantDesc|getStaticFinal",
              Rule.NATIVE),
          row("(java/lang/foreign|sun|jdk|com/sun/(tools|management|jdi))/.*", ANY, Rule.NATIVE),
          row(
              "javax/(tools|script|management)/.*|java/(util/spi/ToolProvider|awt/Robot)",
              ANY,
              Rule.NATIVE),
          row("java/beans/(Statement|Expression|EventHandler|XMLDecoder|Beans)", ANY, Rule.NATIVE),
          row(
              "org/junit/platform/(console/.*|launcher/.*|commons/.*/Reflection(Utils|Support))",
              ANY,
              Rule.NATIVE),
          row(
              "java/lang/reflect/(Method|Constructor|Field|Executable|AccessibleObject)",
              "invoke|newInstance|(get|set)(Boolean|Byte|Char|Short|Int|Long|Float"
                  + "|Double)?|(try)?[sS]etAccessible",
              Rule.REFLECTION),
          row("java/lang/Class", "newInstance", Rule.REFLECTION),
          row(
              "java/lang/invoke/MethodHandles(\\$Lookup)?",
              "find(?!Class).*|unreflect.*|bind|privateLookupIn",
              Rule.REFLECTION),
          row("java/io/FileDescriptor", "in|out|err", Rule.UNNAMED_FILE),
          row(
              "java/util/(prefs/.*|logging/FileHandler)|java/nio/file/spi/.*",
              ANY,
              Rule.UNNAMED_FILE),
          row("java/nio/file/Files", "create(Symbolic)?Link", Rule.UNNAMED_FILE),
          row(
              "java/nio/file/SecureDirectoryStream|javax/swing/filechooser/FileSystemView",
              ANY,
              Rule.UNNAMED_FILE),
          row(
              "java/io/File",
              "exists|is(File|Directory|Hidden)|can.*|length|lastModified|list|listFiles"
                  + "|create.*|delete.*|mkdirs?|renameTo|set.*",
              Rule.FILE),
          row("javax/xml/parsers/.*|org/xml/sax/XMLReader", "parse", Rule.FILE),
          row("java/nio/file/Path", "toRealPath|register", Rule.FILE),
          row("java/(io/File|nio/file/Path)", ANY, null),
          row("java/lang/(Math|StrictMath)", "random", Rule.VARIES),
          row("java/lang/System", "currentTimeMillis|nanoTime", Rule.VARIES),
          row(
              "java/util/concurrent/ThreadLocalRandom|java/security/SecureRandom",
              ANY,
              Rule.VARIES),
          row("java/util/random/RandomGenerator(Factory)?", "getDefault|of", Rule.VARIES),
          row("java/util/UUID", "randomUUID", Rule.VARIES),
          row("java/util/Calendar", "getInstance", Rule.VARIES),
          row("java/time/.*", "now|dateNow|system|systemUTC|systemDefaultZone", Rule.VARIES),
          row(
              "java/.*",
              "ofVirtual|startVirtualThread|newVirtualThreadPerTaskExecutor",
              Rule.VIRTUAL_THREAD));

  /** Matching every row for every call would be most of the cost of rewriting a class. */
  private static final Map<String, List<Row>> ROWS_BY_OWNER = new ConcurrentHashMap<>();

  private static final Set<String> UNSEEDED =
      Set.of(
          "java/util/Random.<init>()V",
          "java/util/SplittableRandom.<init>()V",
          "java/util/Date.<init>()V",
          "java/util/GregorianCalendar.<init>()V",
          "java/util/Collections.shuffle(Ljava/util/List;)V");

  private static final Pattern OPENS_BY_NAME =
      Pattern.compile(
          "(java/io/(File(Reader|Writer|InputStream|OutputStream)|RandomAccessFile"
              + "|Print(Writer|Stream))"
              + "|java/util/(Formatter|zip/ZipFile|jar/JarFile)|javax/swing/ImageIcon"
              + "|javax/xml/transform/stream/Stream(Source|Result)|org/xml/sax/InputSource)"
              + "\\.<init>"
              + "|(javax/xml/parsers/.*|org/xml/sax/XMLReader)\\.parse"
              + "|java/awt/Toolkit\\.(get|create)Image");
  private static final Pattern TAKES_FILE =
      Pattern.compile("\\(.*L(java/io/File|java/nio/file/Path|java/net/URL);.*\\).*");

  private GuardRules() {}

  /** The rule for a member, or null if it is free to use. A field's descriptor is empty. */
  static Rule find(String owner, String name, String descriptor) {
    if (name.equals("start") && descriptor.equals("()V")) {
      // The owner may be the student's own subclass of Thread.
      return Rule.STARTS_THREAD;
    }
    if (!isWatched(owner)) {
      return null;
    }
    for (Row row : ROWS_BY_OWNER.computeIfAbsent(owner, GuardRules::rowsOf)) {
      if (row.member().matcher(name).matches()) {
        return row.rule();
      }
    }
    if (UNSEEDED.contains(owner + "." + name + descriptor)) {
      return Rule.VARIES;
    }
    boolean opens = descriptor.startsWith("(Ljava/lang/String;") && opensByName(owner, name);
    return opens || TAKES_FILE.matcher(descriptor).matches() ? Rule.FILE : null;
  }

  /** Whether a String as the first argument is the name of a file. */
  static boolean opensByName(String owner, String name) {
    return OPENS_BY_NAME.matcher(owner + "." + name).matches();
  }

  /** A member as a student would write it, such as {@code ProcessBuilder.start}. */
  static String describe(String owner, String name) {
    String simple = owner.substring(owner.lastIndexOf('/') + 1).replace('$', '.');
    return name.equals("<init>") ? "new " + simple : simple + "." + name;
  }

  private static List<Row> rowsOf(String owner) {
    return TABLE.stream().filter(row -> row.owner().matcher(owner).matches()).toList();
  }

  private static boolean isWatched(String owner) {
    return switch (owner.substring(0, Math.max(0, owner.indexOf('/')))) {
      case "java" -> !owner.equals("java/lang/String") && !owner.equals("java/lang/Object");
      case "javax", "sun", "jdk" -> true;
      default ->
          owner.startsWith("com/sun/")
              || owner.startsWith("org/xml/sax/")
              || owner.startsWith("org/junit/platform/");
    };
  }

  private static Row row(String owner, String member, Rule rule) {
    return new Row(Pattern.compile(owner), Pattern.compile(member), rule);
  }
}
