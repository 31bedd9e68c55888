package hunch.worker;

/** Whose class it is, which decides how it is rewritten. */
enum Origin {
  /** From the file under test. */
  TARGET,
  /** From another of the student's files. */
  STUDENT,
  TEST,
  /** From a built project's folder, where code and tests lie together. */
  PROJECT,
  /** TestConsole or a class inside it. */
  CONSOLE,
  /** From one of the project's jars. */
  LIBRARY;

  boolean isStudent() {
    return this == TARGET || this == STUDENT || this == PROJECT;
  }
}
