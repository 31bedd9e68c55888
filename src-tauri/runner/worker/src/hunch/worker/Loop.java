package hunch.worker;

/** Where a loop is in its source file. */
record Loop(int headLine, int firstLine, int lastLine) {}
