package hunch.worker;

/** What code that the search has rewritten reports through {@link Hooks}. */
public interface Tracing {
  void reached(int line);

  /** {@code order} is negative, zero or positive, and exact where the doubles are not. */
  void compared(int site, double left, double right, int order);

  void switched(int site, int key);

  boolean hasNoFixedOrder(Object collection);

  void initialised(Class<?> type);
}
