package hunch.worker;

import com.google.gson.annotations.SerializedName;
import java.util.List;

/** How one test of a suite ended. */
record Outcome(
    @SerializedName("class") String className,
    String method,
    Result.Status status,
    long elapsedMs,
    String message,
    List<String> touched) {}
