# shellcheck shell=bash
# A student's visit to the installed Hunch, which scripts/check-package runs in a network namespace that leads
# nowhere. The display, the keyboard and strace are this computer's. Only Hunch is inside the root.
set -euo pipefail
root=$1 work=$2 out=$3 program=$4
# shellcheck source=scripts/lib/steps.sh
source "$root/scripts/lib/steps.sh"

home=$work/root/home/student
data=$home/.local/share/hunch
# A first start also records Java's caches and evaluates the prompt, and strace slows all of it.
patience=300
network='sa_family=AF_INET' # and so AF_INET6
window='' scene=''

broken() {
  [[ ! $window ]] || photograph failed
  printf '%s\n' "FAILED: $1" "${@:2}" "The screenshots, traces and logs are in $out." >&2
  exit 1
}

as_student() { # name of the trace and the log, command
  strace --follow-forks --seccomp-bpf --quiet=all --signal=none --string-limit=80 --output="$out/$1.trace" \
    --trace=execve,connect,sendto,sendmsg,sendmmsg \
    chroot --userspec=1000:1000 --groups=1000 "$work/root" /usr/bin/env -i --chdir=/home/student HOME=/home/student \
    USER=student PATH="/usr/bin:/bin:$program" LANG=C.UTF-8 DISPLAY="$DISPLAY" "${@:2}" >"$out/$1.log" 2>&1
}

photograph() { xwd -root -silent | convert xwd:- "$out/$1.png"; }

wait_until() { # what should happen, command
  local deadline=$((SECONDS + patience))
  until "${@:2}" &>/dev/null; do
    [[ ! $window || -d /proc/$window ]] || broken "The window closed before $1." "$(tail "$out/$scene.log")"
    ((SECONDS < deadline)) || broken "Waited $patience seconds in vain until $1."
    sleep 0.5
  done
}

# An empty window has only a few colours.
is_drawn() { (($(xwd -root -silent | identify -format %k xwd:-) > 100)); }

# Pauses until the screen stops changing, or for half a minute if something on it never does.
settle() {
  local before='' now
  for _ in {1..15}; do
    now=$(xwd -root -silent | cksum)
    [[ $now != "$before" ]] || return 0
    before=$now
    sleep 2
  done
}

open_window() { # scene, path in the home folder
  scene=$1
  as_student "$scene" hunch "$2" 2>/dev/null &
  window=$!
  wait_until "the window opened" xdotool search --onlyvisible --name Hunch
  # With no window manager, the keyboard goes to the window under the pointer.
  xdotool mousemove 683 8
  wait_until "the page was drawn" is_drawn
  settle
}

# strace ends only when the last of Hunch's processes has.
close_window() {
  settle
  photograph "$scene"
  local tracer=$window
  window=
  kill "$(sed -n '1s/ .*//p' "$out/$scene.trace")"
  wait_until "all of Hunch's processes ended" test ! -d "/proc/$tracer"
  grep -q 'connect(.*X11-unix' "$out/$scene.trace" || broken "The trace missed the window's connection to the display."
}

enter() {
  xdotool type --delay 40 "$1"
  xdotool key Return
}

give() { # sample
  cp -r "$root/datasets/samples/$1" "$home"
  rm -rf "$home/$1"/{.hunch,test}
  chown -R 1000:1000 "$home/$1"
}

start_display() {
  # Its socket is an abstract one, which belongs to this namespace and can be reached from inside the root.
  Xvfb :0 -screen 0 1366x768x24 -nolisten tcp -nolisten unix -nolock -noreset >"$out/display.log" 2>&1 &
  export DISPLAY=:0
  wait_until "the display started" xdotool getmouselocation
}

prove_the_trace() {
  as_student control bash -c ': >/dev/tcp/127.0.0.1/9' && broken "This namespace has a network."
  grep -qE "$network" "$out/control.trace" || broken "The trace missed a deliberate connection." "$(<"$out/control.log")"
  rm "$out"/control.{trace,log}
}

check_a_belief() { # scene, the sample's file, the saved test, what that should say, the program that should run it
  local project=$home/${2%/*}
  give "${2%/*}"
  open_window "$1" "$2"
  # The page starts the model once it has shown the file, and is then ready for typing.
  wait_until "the model started" grep -q 'model-process.*/granite-3.3-2b.gguf' "$out/$1.trace"
  settle
  enter "i think 5 should give 100"
  wait_until "the belief was saved as a test" grep -rqF --include="$3" "$4" "$project"
  wait_until "its card said 120" jq -e '.cards[0].verdict | .outcome == "failed" and .actual == "120"' \
    "$project/.hunch/cards/${2##*/}.json"
  close_window
  grep -qF "execve(\"$program/$5\"" "$out/$1.trace" || broken "Hunch did not run its own $5."
  say "A belief about ${2##*/} was checked, and saved as a test"
}

play_discovery() {
  local desk=$home/marks/.hunch/desk/Marks.java.json game=$home/marks/.hunch/discovery/Marks.java.json
  give marks
  # A file opens in the mode that it was left in.
  mkdir -p "${desk%/*}"
  echo '{"version": 2, "mode": "discover", "conversation": []}' >"$desk"
  chown -R 1000:1000 "$home/marks"
  open_window discovery marks/Marks.java
  wait_until "the cards were dealt" compgen -G "$home/.cache/hunch/discovery/*"
  settle
  enter "the band for 70 is Distinction"
  wait_until "the guess uncovered a card" jq -e 'any(.moves[]; .gaveUp == false)' "$game"
  close_window
  say "A guess uncovered a card in discovery"
}

# The first in the list. Until the list is drawn, the click falls on nothing.
choose_an_exercise() {
  xdotool mousemove 400 206 click 1
  sleep 3
  compgen -G "$data/courses/*/*/.hunch/exercise.json"
}

open_a_pack() {
  as_student lecturer env HUNCH_DATA=/home/student/lecturer hunch pack add --sample ||
    broken "The sample pack could not be made." "$(<"$out/lecturer.log")"
  mv "$home"/lecturer/packs/*.hunchpack "$home/course.hunchpack"
  open_window pack course.hunchpack
  wait_until "the pack was added" compgen -G "$data/packs/*.hunchpack"
  wait_until "an exercise was opened" choose_an_exercise
  close_window
  say "A pack was opened, and an exercise in it"
}

loads_vulkan() { # the value of HUNCH_GPU
  as_student gpu env HUNCH_GPU="$1" LD_DEBUG=files LD_DEBUG_OUTPUT="/home/student/loaded-$1" hunch doctor ||
    broken "hunch doctor failed with HUNCH_GPU=$1." "$(<"$out/gpu.log")"
  grep -qi vulkan "$home/loaded-$1".*
}

check_the_gpu_switch() {
  loads_vulkan on || broken "Hunch did not look for a GPU."
  if loads_vulkan off; then broken "HUNCH_GPU=off loaded Vulkan."; fi
  say "Vulkan was loaded only when a GPU was wanted"
}

check_the_traces() {
  local found
  found=$(grep -E "$network" "$out"/*.trace) && broken "Hunch tried to reach the network." "$(head <<<"$found")"
  say "None of $(cat "$out"/*.trace | grep -cE ' (connect|send[a-z]*)\(') connects and sends was to a network address"
}

# The top layer of the root holds every file that was made, changed or deleted, except in /dev/shm.
check_the_writes() {
  local found
  (cd "$work/used" && find . -mindepth 1 && cd "$work/root" && find ./dev/shm -mindepth 1) |
    cut -c 2- | sort >"$out/written.txt"
  grep -qF /FactorialTest.java "$out/written.txt" || broken "The list of what was written misses the saved test."
  found=$(grep -vE '^/(home|home/student(/.*)?|tmp)$' "$out/written.txt") &&
    broken "Hunch wrote outside the student's home folder." "$found"
  say "Nothing was left outside the student's home folder"
}

rm -f "$out"/{discovery,doctor,failed,gpu,java,lecturer,pack,python}.{log,png,trace}
start_display
prove_the_trace
check_a_belief java factorial/Factorial.java FactorialTest.java 'assertEquals(100' jdk/bin/java
check_a_belief python python-factorial/factorials.py test_factorials.py 'result == 100' python/bin/python
play_discovery
open_a_pack
as_student doctor hunch doctor || broken "hunch doctor found a problem." "$(<"$out/doctor.log")"
cat "$out/doctor.log"
check_the_gpu_switch
check_the_traces
check_the_writes
