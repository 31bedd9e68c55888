package hunch.service;

/** A request that cannot be answered. The message is sent as the error. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  Refusal(String message) {
    super(message);
  }

  /** Looks through the causes, because javac wraps whatever is thrown inside it. */
  static Refusal explaining(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof Refusal refusal) {
        return refusal;
      } else if (cause instanceof StackOverflowError) {
        return new Refusal("The code is nested too deeply.");
      } else if (cause instanceof OutOfMemoryError) {
        return new Refusal("The code is too large for the compiler's memory.");
      }
    }
    failure.printStackTrace();
    return new Refusal("The Java service failed: " + failure);
  }
}
