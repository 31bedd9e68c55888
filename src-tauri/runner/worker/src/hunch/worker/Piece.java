package hunch.worker;

import com.google.gson.annotations.SerializedName;

/** A stretch of a transcript. */
record Piece(Kind kind, String text, boolean matched) {
  enum Kind {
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
