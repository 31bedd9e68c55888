package hunch.worker;

/** What the guard does about a use of one member of the JDK. */
enum Rule {
  PROCESS(Stop.Reason.PROCESS),
  NETWORK(Stop.Reason.NETWORK),
  HALT(Stop.Reason.HALT),
  NATIVE(Stop.Reason.NATIVE),
  /** Reaches files that no argument names. */
  UNNAMED_FILE(Stop.Reason.FILE),
  /** Allowed if {@link FileGuard} accepts its arguments. */
  FILE(Stop.Reason.FILE),
  /** Allowed if {@link ReflectionGuard} accepts its arguments. */
  REFLECTION(Stop.Reason.NATIVE),
  /** {@link StandIns} does it instead. */
  REPLACED(Stop.Reason.NATIVE),
  STARTS_THREAD(null),
  VIRTUAL_THREAD(null),
  VARIES(null);

  /** Why the code is stopped if the use is refused. Null if it never is. */
  final Stop.Reason reason;

  Rule(Stop.Reason reason) {
    this.reason = reason;
  }
}
