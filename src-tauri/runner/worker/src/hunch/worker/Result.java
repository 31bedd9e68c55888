package hunch.worker;

import com.google.gson.JsonObject;
import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.Map;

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
    Coverage coverage,
    Map<String, JsonObject> locals,
    int tries,
    Remarks.Report remarks,
    List<String> filesRead,
    List<String> filesWritten) {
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
