package hunch.service;

import com.google.gson.JsonObject;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;

/** Spends the first pauses on rehearsals, since the compiler is slow until it has been used. */
final class WarmUp {
  private static final int ROUNDS = 30;

  /** A single command ends before this, and so never pays for a rehearsal. */
  private static final long PAUSE_MILLIS = 1000;

  /** Its own, so that a student's code is not pushed out of what the real one remembers. */
  private Service stage = new Service();

  private int done;

  /** The next request, or null once the rehearsals are over. It waits for one round at most. */
  JsonObject until(BlockingQueue<JsonObject> requests) throws InterruptedException {
    if (stage == null) {
      return null;
    }
    JsonObject request = requests.poll(PAUSE_MILLIS, TimeUnit.MILLISECONDS);
    while (request == null && done < ROUNDS) {
      Rehearsal.compile(stage, done++);
      request = requests.poll();
    }
    if (done == ROUNDS) {
      stage = null;
    }
    return request;
  }
}
