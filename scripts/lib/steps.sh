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

# Only for the tools that build Hunch. Once it is built, it does its own downloading.
download() { # address, SHA-256, destination
  [[ -f $3 && $(sha256 <"$3") == "$2" ]] && return 0
  say "Downloading ${1##*/}"
  curl --fail --location --progress-bar --retry 3 --connect-timeout 20 --speed-limit 100 --speed-time 60 \
    --create-dirs --output "$3" "$1" ||
    fail "Hunch could not download $1. Check the internet connection and the free disk space, then run this again."
  [[ $(sha256 <"$3") == "$2" ]] && return 0
  rm "$3"
  fail "$1 is not the file that Hunch expects: its checksum differs. Try again on another network."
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
