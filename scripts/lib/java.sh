# shellcheck shell=bash disable=SC2154
# The JDK, the jars and the runner, all in the cache.

jdk_address=https://conda.example.test/conda-forge/linux-64/openjdk-25.0.2-ha668962_0.conda
jdk_checksum=3825a4c84676a8a5cc23b397a2911e4efa4a805daf2af764153bd904e142ec41

is_jdk() {
  [[ -x $1/bin/javac ]] && grep -qs '^JAVA_VERSION="25[."]' "$1/release"
}

install_jdk() {
  is_jdk "$cache/jdk" && return 0
  local home on_path
  on_path=$(readlink -f "$(command -v javac)" 2>/dev/null) || true
  for home in "${JAVA_HOME:-}" "${on_path%/bin/javac}" /usr/{lib,lib64}/jvm/* /opt/* "$HOME"/.jdks/* \
    "$HOME"/.sdkman/candidates/java/* {,"$HOME"}/Library/Java/JavaVirtualMachines/*/Contents/Home; do
    if is_jdk "$home"; then
      link_jdk "$home"
      return 0
    fi
  done
  download_jdk
}

download_jdk() {
  [[ $OSTYPE == linux-gnu && $HOSTTYPE == x86_64 ]] ||
    fail "Hunch needs JDK 25, and can download it only for Linux on x86-64." \
      "Install it, for example from https://adoptium.net, set JAVA_HOME to its folder and run this again."
  local archive=$cache/downloads/${jdk_address##*/} folder=$cache/openjdk
  download "$jdk_address" "$jdk_checksum" "$archive"
  say "Unpacking the JDK"
  rm -rf "$cache/jdk" "$folder"
  mkdir -p "$folder"
  unzip -p "$archive" 'pkg-*.tar.zst' | zstd --decompress --stdout | tar -x --no-same-owner -C "$folder"
  link_jdk "$folder/lib/jvm"
  rm "$archive"
}

link_jdk() {
  say "Using the JDK in $1"
  rm -rf "$cache/jdk"
  ln -s "$1" "$cache/jdk"
}

install_jars() {
  local checksum name path
  while read -r checksum name path; do
    [[ $checksum == '#' ]] || download "https://maven.central.example/maven2/$path" "$checksum" "$cache/jars/$name"
  done <"$root/src-tauri/runner/jars.txt"
}

build_runner() {
  local part inputs stamp
  for part in service worker; do
    stamp=$cache/runner/$part.stamp
    # What is built holds the cache's path, and suits only the JDK that recorded it.
    inputs="$cache $(cd "$root/src-tauri/runner" &&
      fingerprint common helpers "$part"/{src,*.*} jars.txt ../../scripts/build-runner "$cache/jdk/release")"
    if is_done "$stamp" "$inputs" && [[ -f $cache/runner/$part.args && -f $cache/runner/$part.jar &&
      ! $cache/runner/$part.jar -nt $stamp ]]; then
      continue
    fi
    say "Building the Java $part"
    rm -f "$stamp"
    "$root/scripts/build-runner" "$part" "$cache/runner"
    echo "$inputs" >"$stamp"
  done
}
