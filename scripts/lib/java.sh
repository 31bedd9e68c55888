# shellcheck shell=bash disable=SC2154
# The JDK, the jars and the runner, all in the cache.

conda_jdk=25.0.2
temurin=25.0.1+8
copy_artifact=org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy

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
  local folder=$cache/openjdk
  rm -rf "$cache/jdk" "$folder"
  if has micromamba; then
    say "Installing JDK $conda_jdk"
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "openjdk=$conda_jdk"
    link_jdk "$folder/lib/jvm"
    return 0
  fi
  [[ $OSTYPE == linux-gnu && $HOSTTYPE == x86_64 ]] ||
    fail "Hunch needs JDK 25, and can download it only for Linux on x86-64." \
      "Install it, for example from https://adoptium.net, set JAVA_HOME to its folder and run this again."
  local name=OpenJDK25U-jdk_x64_linux_hotspot_${temurin/+/_}.tar.gz
  local address=https://github.com/adoptium/temurin25-binaries/releases/download/jdk-${temurin/+/%2B}/$name
  download "$address" "$(published_checksum "$address.sha256.txt" "$name")" "$cache/downloads/$name"
  say "Unpacking the JDK"
  mkdir -p "$folder"
  tar -xzf "$cache/downloads/$name" --no-same-owner --strip-components=1 -C "$folder"
  link_jdk "$folder"
  rm "$cache/downloads/$name"
}

link_jdk() {
  say "Using the JDK in $1"
  rm -rf "$cache/jdk"
  ln -s "$1" "$cache/jdk"
}

# Through Maven, so that a mirror or proxy in the user's own settings applies.
install_jars() {
  local checksum name artifact jar folder=$cache/downloads/jar
  while read -r checksum name artifact; do
    jar=$cache/jars/$name
    [[ $checksum == '#' || -f $jar && $(sha256 <"$jar") == "$checksum" ]] && continue
    say "Downloading $artifact"
    rm -rf "$folder"
    mkdir -p "$folder" "$cache/jars"
    (cd "$folder" && mvn --batch-mode --quiet "$copy_artifact" -Dartifact="$artifact" -DoutputDirectory=. </dev/null) ||
      fail "Hunch could not download $artifact. Check the internet connection and the free disk space, then run this again."
    [[ $(cat "$folder"/*.jar | sha256) == "$checksum" ]] ||
      fail "$artifact is not the file that Hunch expects: its checksum differs. Delete it from ~/.m2, and try again."
    mv "$folder"/*.jar "$jar"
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
