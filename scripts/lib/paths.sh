# shellcheck shell=bash
# Where set-up keeps what it fetches and builds. Hunch itself uses the same default.
if [[ $OSTYPE == darwin* ]]; then
  cache=${HUNCH_CACHE:-$HOME/Library/Caches/hunch}
else
  cache=${HUNCH_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hunch}
fi
[[ $cache == /* ]] || cache=$PWD/$cache
target=${CARGO_TARGET_DIR:-$cache/build/target}
[[ $target == /* ]] || target=$PWD/$target
export CARGO_TARGET_DIR=$target
