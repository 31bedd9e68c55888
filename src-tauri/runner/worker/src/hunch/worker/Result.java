package hunch.worker;

import com.google.gson.JsonObject;
import com.google.gson.annotations.SerializedName;
import java.util.List;

/** What running one test showed. */
record Result(
    @SerializedName("class") String className,
    String method,
    Status status,
    long elapsedMs,
    JsonObject actual,
    String assertion,
    Thrown thrown,
    Stop stop,
    List<Piece> transcript,
    boolean inputRanOut,
    int inputUnused,
    String negatedMatch,
    Integer exitStatus,
    boolean varied,
    Coverage coverage) {
  enum Status {
    @SerializedName("passed")
    PASSED,
    @SerializedName("failed")
    FAILED,
    @SerializedName("stopped")
    STOPPED,
    @SerializedName("skipped")
    SKIPPED
  }
}
