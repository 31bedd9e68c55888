package hunch.worker;

import com.google.gson.annotations.SerializedName;

/** Why and where code was stopped. */
record Stop(Reason reason, String detail, String file, Integer line, boolean inLoop) {
  enum Reason {
    @SerializedName("time")
    TIME,
    @SerializedName("output")
    OUTPUT,
    @SerializedName("memory")
    MEMORY,
    @SerializedName("threads")
    THREADS,
    @SerializedName("process")
    PROCESS,
    @SerializedName("network")
    NETWORK,
    @SerializedName("file")
    FILE,
    /** Hunch cannot give the code a file. The detail says why, in whole sentences. */
    @SerializedName("data")
    DATA,
    @SerializedName("halt")
    HALT,
    @SerializedName("native")
    NATIVE
  }

  String inWords() {
    String what =
        switch (reason) {
          case TIME -> "It ran out of time";
          case OUTPUT -> "It printed too much";
          case MEMORY -> "It ran out of memory";
          case THREADS -> "It started too many threads";
          case PROCESS -> "It tried to use another program";
          case NETWORK -> "It tried to use the network";
          case FILE -> "It tried to use a file that is out of bounds";
          case DATA -> "It could not use a file";
          case HALT -> "It tried to halt Java";
          case NATIVE -> "It tried to reach into Java itself";
        };
    String place = file == null ? "" : (inLoop ? " in the loop at " : " at ") + file + ":" + line;
    return what + " (" + detail + ")" + place;
  }

  /** At the innermost of the student's lines on the stack. */
  static Stop at(Reason reason, String detail, Program program, StackTraceElement[] stack) {
    for (StackTraceElement frame : stack) {
      if (program.isStudent(frame.getClassName()) && frame.getLineNumber() > 0) {
        return new Stop(reason, detail, frame.getFileName(), frame.getLineNumber(), false);
      }
    }
    return new Stop(reason, detail, null, null, false);
  }

  /** At the head of the innermost of the student's loops on the stack, if there is one. */
  static Stop atLoop(Reason reason, String detail, Program program, StackTraceElement[] stack) {
    for (StackTraceElement frame : stack) {
      Loop loop = program.loopAround(frame.getClassName(), frame.getLineNumber());
      if (loop != null) {
        return new Stop(reason, detail, frame.getFileName(), loop.headLine(), true);
      }
    }
    return at(reason, detail, program, stack);
  }
}
