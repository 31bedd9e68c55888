package hunch.worker;

import com.google.gson.annotations.SerializedName;

/** A stretch of a transcript. */
public record Piece(Kind kind, String text, boolean matched) {
  public enum Kind {
    @SerializedName("out")
    OUT,
    @SerializedName("err")
    ERR,
    @SerializedName("typed")
    TYPED,
    @SerializedName("dialog")
    DIALOG
  }
}
