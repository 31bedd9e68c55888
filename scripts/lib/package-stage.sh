# shellcheck shell=bash disable=SC2154
# The one relocatable folder that every package holds. It has no links, which a USB stick could not keep.

embedder=all-minilm-l6-v2
language_models=(granite-3.3-2b smollm2-360m)

stage_all_but_language_models() {
  mkdir "$stage"
  stage_binary
  [[ $system != windows ]] || staged_hunch setup
  stage_java
  stage_library
  say "Collecting licences"
  node "$root/packaging/licences.mjs" "$stage/licences" "$cache" --features "$features"
  cp "$root/docs/install.md" "$stage/README.md"
}

# With none of the settings or the library of whoever is packaging.
staged_hunch() {
  env -u HUNCH_MODEL -u HUNCH_LIBRARY -u HUNCH_EMBEDDER HUNCH_DATA="$work/data" HUNCH_CACHE="${other_cache:-$cache}" \
    "$stage/hunch" "$@" </dev/null
}

stage_java() {
  local checksum jar
  say "Trimming the JDK"
  "$cache/jdk/bin/jlink" --add-modules "$(tr -d '\r' <"$root/packaging/jdk-modules.txt" | paste -sd , -)" \
    --no-header-files --no-man-pages --generate-cds-archive --output "$work/jdk" >/dev/null ||
    fail "jlink could not trim the JDK in $cache/jdk. Remove that link, and set JAVA_HOME to a Temurin 25."
  # Only a heap of over 32 GB would use it.
  find "$work/jdk" -name 'classes_nocoops*.jsa' -delete
  cp -RL "$work/jdk" "$stage/jdk"
  "$stage/jdk/bin/javac" --version >/dev/null || fail "The trimmed JDK does not start."
  mkdir "$stage"/{jars,runner}
  while read -r checksum jar _; do
    [[ $checksum == '#' ]] || cp "$cache/jars/$jar" "$stage/jars"
  done <"$root/src-tauri/runner/jars.txt"
  cp "$cache"/runner/{service,worker}.jar "$stage/runner"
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

stage_language_models() {
  local model
  for model in "${language_models[@]}"; do
    staged_hunch model get "$model" >&2
    cp "$cache/models/$model.gguf" "$stage/models"
  done
}

finish_stage() {
  chmod -R u+w,a+rX,go-w "$stage"
}

# Only a whole file gets its real name.
deliver() { # file, name in the output folder
  local bytes
  bytes=$(wc -c <"$1")
  ((bytes < 1 << 32)) || fail "$2 would be 4 GB or more, which does not fit on a FAT32 stick."
  mv "$1" "$out/$2.part"
  mv "$out/$2.part" "$out/$2"
  printf '%s: %d MB, and %d MB installed\n' "$out/$2" $((bytes / 1000000)) \
    $(($(du -sk "$stage" | cut -f 1) * 1024 / 1000000))
}
