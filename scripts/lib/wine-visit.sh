# shellcheck shell=bash disable=SC2154
# What scripts/check-windows does with a package. Wine has no WebView2, so it uses only the command line.

# Both have a space and an accent, as many home folders do. The first has letters that Wine's code page lacks.
course='Zoë Łoś/Première année'
stick='Clé USB'

broken() {
  printf '%s\n' "FAILED: $1" "${@:2}" >&2
  exit 1
}

expect() { # what should hold, the exit code, a condition for jq, hunch's arguments
  local code=0
  (cd "$drive/$course" && HUNCH_DATA="C:/$course/données" HUNCH_CACHE="C:/$course/mémoire cache" \
    wine "$program/hunch.com" --json "${@:4}" </dev/null >"$work/answer" 2>"$work/log") || code=$?
  if [[ $code != "$2" || ! -s $work/answer ]] || ! jq -e "$3" "$work/answer" >/dev/null; then
    broken "$1" "hunch ${*:4} ended with $code:" "$(head -c 3000 "$work/answer")" "$(tail -n 5 "$work/log")"
  fi
  say "$1"
}

install_silently() {
  program="$drive/Program Files/Hunch"
  wine "$package" /S || broken "The installer failed."
  cmp "${package%/*}/granite-3.3-2b.gguf" "$program/models/granite-3.3-2b.gguf" ||
    broken "The installer did not take the model from beside it."
  # Its number in the file's header.
  [[ $("$mingw-objdump" -p "$program/hunch.exe") == *'(Windows GUI)'* ]] || broken "hunch.exe would open a console."
  say "It installed, with the model from beside the installer"
}

write_code() {
  cp -r "$root"/datasets/samples/{factorial,python-factorial} "$drive/$course"
  cat >"$drive/$course/factorial/Traps.java" <<'JAVA'
public class Traps {
  static int spin(int n) { while (n > 0) { } return n; }
  static int lineEnd() { return String.format("%n").length(); }
  static boolean temporary() throws java.io.IOException {
    return new java.io.File(System.getProperty("java.io.tmpdir"), "a.txt").createNewFile();
  }
  static long note() throws java.io.IOException {
    long before = new java.io.File("note.txt").length();
    new java.io.FileOutputStream("note.txt").write(1);
    return before;
  }
}
JAVA
  cat >"$drive/$course/python-factorial/traps.py" <<'PYTHON'
import os

kept = []


def spin(n):
    while n > 0:
        pass


def note():
    was_there = os.path.exists("note.txt")
    kept.append(open("note.txt", "w"))
    return was_there
PYTHON
}

check_a_language() { # its name, the sample's file, the traps' file, what the saved test says, a belief about note
  expect "A true belief about $1 passed" 0 '.outcome == "passed"' check "$2" 'factorial(5) == 120'
  expect "A false one failed" 1 '.outcome == "failed" and .actual == "120"' check "$2" 'factorial(5) == 100'
  grep -rqF --exclude-dir=.hunch "$4" "$drive/$course/${2%/*}" || broken "The $1 test was not saved."
  expect "An endless loop was stopped" 1 '.outcome == "stopped"' check "$3" 'spin(1) == 0'
  expect "A file was left open" 0 '.outcome == "passed"' check "$3" "$5"
}

# Only in Java, since Wine cannot give Python the real name of so long a path.
check_a_long_path() {
  local deep
  deep=$(printf 'a folder with a long name %s/' {1..12})
  mkdir -p "$drive/$course/$deep"
  cp "$drive/$course/factorial/Factorial.java" "$drive/$course/$deep"
  expect "A path of over 260 letters worked" 0 '.outcome == "passed"' check "${deep}Factorial.java" 'factorial(3) == 6'
}

mark_a_pack() { # folder in datasets
  local exercise class="$drive/$course/$1 class"
  exercise=$(compgen -G "$root/datasets/$1/01-*")
  mkdir -p "$drive/$course/$1" "$class"
  cp -r "$root/datasets/$1/pack.toml" "$exercise" "$drive/$course/$1"
  cp -r "$exercise/solution" "$class/Émilie"
  cp -r "$exercise/starter" "$class/José"
  expect "A pack was built from $1" 0 . pack build "$1" --out "$1.hunchpack"
  expect "The solution got full marks, and the starter none" 0 \
    '.out_of > 0 and (.submissions | map({(.name): .points}) | add) == {"Émilie": .out_of, "José": 0}' \
    pack grade "$1.hunchpack" "$1 class" --out "$1.csv"
}

# A stand-in for a graphics driver that crashes as it is loaded.
break_the_gpu() {
  mkdir "$program/lib/gpu"
  echo '#include <windows.h>
    BOOL WINAPI DllMain(HINSTANCE own, DWORD why, LPVOID unused) { return TerminateProcess(GetCurrentProcess(), 3); }' |
    "$mingw-gcc-posix" -shared -x c -o "$program/lib/gpu/ggml-vulkan.dll" -
  export HUNCH_MODEL=hunch-360m
  expect "With a broken GPU it fell back to the CPU" 0 '.notices | any(contains("The GPU failed"))' doctor
  HUNCH_GPU=off expect "With HUNCH_GPU=off it left the GPU alone" 0 '.notices | any(contains("GPU")) | not' doctor
}

visit() {
  drive=$WINEPREFIX/drive_c
  mkdir -p "$drive/$course" "$drive/$stick"
  write_code
  install_silently
  check_a_language Java factorial/Factorial.java factorial/Traps.java 'assertEquals(100' 'note() == 0'
  expect "A line ends as it does elsewhere" 0 '.outcome == "passed"' check factorial/Traps.java 'lineEnd() == 1'
  expect "A temporary file was made" 0 '.outcome == "passed"' check factorial/Traps.java 'temporary() == true'
  check_a_language Python python-factorial/factorials.py python-factorial/traps.py 'result == 100' 'note() == False'
  check_a_long_path
  expect "The model read a sentence" 0 '.outcome == "passed"' check factorial/Factorial.java 'i think 4 should give 24'
  expect "The library was searched" 0 . similar factorial/Factorial.java
  mark_a_pack sample-pack
  mark_a_pack sample-pack-python
  wine "$program/uninstall.exe" /S
  timeout 60 wineserver --wait || broken "A process outlived Hunch."
  [[ ! -e $program ]] || broken "Uninstalling left files." "$(ls "$program")"
  say "No process was left, and it uninstalled"

  program=$drive/$stick/hunch
  unzip -q "${package%-setup.exe}.zip" -d "$drive/$stick"
  ln -s "${package%/*}/granite-3.3-2b.gguf" "$drive/$stick"
  expect "The archive found the model beside it" 0 '.ok and .model == "hunch-2b"' doctor
  expect "It gave a Java verdict" 0 '.outcome == "passed"' check factorial/Factorial.java 'factorial(3) == 6'
  expect "It gave a Python verdict" 0 '.outcome == "passed"' check python-factorial/factorials.py 'factorial(3) == 6'
  break_the_gpu
}
