package hunch.worker;

/** Whose class it is, which decides how it is rewritten. */
enum Origin {
  /** From the file under test. */
  TARGET,
  /** From another of the student's files. */
  STUDENT,
  TEST,
  /** TestConsole or a class inside it. */
  CONSOLE,
  /** From one of the project's jars. */
  LIBRARY;

  boolean isStudent() {
    return this == TARGET || this == STUDENT;
  }
}
