# shellcheck shell=bash disable=SC2154
# The one relocatable folder that every package holds. It has no links, which a USB stick could not keep.

embedder=all-minilm-l6-v2
small_model=smollm2-360m
large_model=granite-3.3-2b

stage_all_but_language_models() {
  mkdir "$stage"
  stage_binary
  stage_java
  stage_python
  stage_library
  say "Collecting licences"
  env ${triple:+"CARGO_BUILD_TARGET=$triple"} node "$root/packaging/licences.mjs" "$stage/licences" "$cache" --features "$features"
  cp "$root/docs/install.md" "$stage/README.md"
}

# With none of the settings or the library of whoever is packaging.
staged_hunch() {
  env -u HUNCH_MODEL -u HUNCH_LIBRARY -u HUNCH_EMBEDDER HUNCH_DATA="$work/data" HUNCH_CACHE="${other_cache:-$cache}" \
    "$stage/hunch" "$@" </dev/null
}

trim_jdk() { # $work/jdk as jlink names it, the command for jlink
  say "Trimming the JDK"
  "${@:2}" --add-modules "$(tr -d '\r' <"$root/packaging/jdk-modules.txt" | paste -sd , -)" \
    --no-header-files --no-man-pages --generate-cds-archive --output "$1" >/dev/null ||
    fail "${*: -1} could not trim its JDK. Use a Temurin 25: remove the link $cache/jdk, and set JAVA_HOME."
  # Only a heap of over 32 GB would use it.
  find "$work/jdk" -name 'classes_nocoops*.jsa' -delete
  cp -RL "$work/jdk" "$stage/jdk"
}

stage_jdk() {
  trim_jdk "$work/jdk" "$cache/jdk/bin/jlink"
  "$stage/jdk/bin/javac" --version >/dev/null || fail "The trimmed JDK does not start."
}

stage_java() {
  local checksum jar
  stage_jdk
  mkdir "$stage"/{jars,runner}
  while read -r checksum jar _; do
    [[ $checksum == '#' ]] || cp "$cache/jars/$jar" "$stage/jars"
  done <"$root/src-tauri/runner/jars.txt"
  cp "$cache"/runner/{service,worker}.jar "$stage/runner"
}

stage_python() {
  staged_hunch setup --only python >&2
  cp -RL "$cache/python" "$stage/python"
  "$stage/python/bin/python" -I -B -c 'import pytest, coverage' || fail "The staged Python does not start."
}

# In an empty cache, because the real one also keeps the indexes of earlier versions.
stage_library() {
  staged_hunch model get "$embedder" >&2
  mkdir -p "$work/cache/models"
  cp -RL "$cache/models/$embedder" "$work/cache/models"
  say "Indexing the built-in library"
  other_cache=$work/cache staged_hunch library index >&2
  mkdir "$stage"/{library,models}
  mv "$work/cache/models/$embedder" "$stage/models"
  find "$work/cache/library" -mindepth 1 -maxdepth 1 -type d -exec mv {} "$stage/library" \;
}

stage_small_model() {
  staged_hunch model get "$small_model" >&2
  cp "$cache/models/$small_model.gguf" "$stage/models"
}

# With it, a package would be too large. An installer, and an unpacked Hunch, find it beside them.
deliver_large_model() {
  local model=$cache/models/$large_model.gguf
  staged_hunch model get "$large_model" >&2
  [[ $system != linux || $formats != *installer* ]] || make_model_deb "$model"
  [[ $system != linux || $formats == *archive* ]] || return 0
  cp "$model" "$work/package"
  deliver "$work/package" "${model##*/}"
}

finish_stage() {
  chmod -R u+w,a+rX,go-w "$stage"
  say "The $variant package takes $(($(du -sk "$stage" | cut -f 1) * 1024 / 1000000)) MB once installed"
}

# Only a whole file gets its real name.
deliver() { # file, name in the output folder
  local bytes
  bytes=$(wc -c <"$1")
  ((bytes < 1 << 31)) || fail "$2 would be 2 GiB or more, which neither NSIS nor a GitHub release takes."
  mv "$1" "$out/$2.part"
  mv "$out/$2.part" "$out/$2"
  printf '%s: %d MB\n' "$out/$2" $((bytes / 1000000))
}
