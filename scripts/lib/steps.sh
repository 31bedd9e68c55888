# shellcheck shell=bash
# What every step of set-up uses.

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf '%s\n' "$@" >&2
  exit 2
}

has() { command -v "$1" >/dev/null; }

at_least() { # version, minimum
  [[ $1 && $(printf '%s\n' "$1" "$2" | sort -V | sed -n 1p) == "$2" ]]
}

sha256() { # of standard input
  if has sha256sum; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1
}

# Of the names and contents of everything in some files and folders.
fingerprint() {
  find "$@" -type f -exec cksum {} + | LC_ALL=C sort | sha256
}

is_done() { # stamp, fingerprint
  [[ -f $1 && $(<"$1") == "$2" ]]
}

# Resumes an interrupted download, and puts only a whole, checked file in place.
download() { # address, SHA-256, destination
  [[ -f $3 && $(sha256 <"$3") == "$2" ]] && return 0
  say "Downloading ${1##*/}"
  mkdir -p "${3%/*}"
  local progress=--no-progress-meter status
  [[ -t 2 ]] && progress=--progress-bar
  for _ in resumed afresh; do
    status=0
    curl --fail --location "$progress" --retry 3 --connect-timeout 20 --speed-limit 100 --speed-time 60 \
      --continue-at - --output "$3.part" "$1" || status=$?
    if [[ -f $3.part && $(sha256 <"$3.part") == "$2" ]]; then
      mv "$3.part" "$3"
      return 0
    fi
    # Starting again helps only when the part on disk is wrong (0) or the server will not resume it.
    case $status in
      0 | 22 | 33 | 36) rm -f "$3.part" ;;
      *) break ;;
    esac
  done
  ((status)) || fail "$1 is not the file that Hunch expects: its checksum differs. Try again on another network."
  fail "Hunch could not download $1. Check the internet connection and the free disk space, then run this again."
}

# Held until the shell that calls this ends, however it ends.
lock() { # file
  exec 9>>"$1"
  if has flock; then
    flock --nonblock 9 && return 0
    say "Waiting for another set-up to finish"
    flock 9
  else
    perl -e 'open my $file, ">>&=", 9 or die; flock $file, 2 or die'
  fi
}
