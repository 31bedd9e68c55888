package hunch.worker;

import java.io.ByteArrayOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** System.in, out and err. Whoever holds on to one still reaches the run that is current. */
final class Streams {
  private static final InputStream IN =
      new InputStream() {
        @Override
        public int read() throws IOException {
          byte[] one = new byte[1];
          return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
          return Run.current().terminal.read(bytes, offset, length);
        }

        @Override
        public void close() throws IOException {
          Run.current().terminal.closeInput();
        }
      };

  private Streams() {}

  /** The PrintStreams are new each time: an old one may be closed, or hold half a line. */
  static void install() {
    System.setIn(IN);
    System.setOut(printStream(Piece.Kind.OUT));
    System.setErr(printStream(Piece.Kind.ERR));
  }

  /** The next line without reading ahead, or null at the end. */
  static String readLine(InputStream in) {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    try {
      for (int next = in.read(); next != '\n'; next = in.read()) {
        if (next < 0) {
          return line.size() == 0 ? null : line.toString(StandardCharsets.UTF_8);
        }
        if (next != '\r') {
          line.write(next);
        }
      }
    } catch (IOException closed) {
      throw new IOError(closed);
    }
    return line.toString(StandardCharsets.UTF_8);
  }

  private static PrintStream printStream(Piece.Kind kind) {
    OutputStream sink =
        new OutputStream() {
          @Override
          public void write(int oneByte) {
            write(new byte[] {(byte) oneByte}, 0, 1);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) {
            Run.current()
                .terminal
                .print(kind, new String(bytes, offset, length, StandardCharsets.UTF_8));
          }
        };
    return new PrintStream(sink, true, StandardCharsets.UTF_8);
  }
}
