package hunch.worker;

/** Where an op sends its progress. Never call it from a thread that runs student code. */
public interface Events {
  void send(String name, Object body);
}
