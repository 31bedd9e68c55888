# shellcheck shell=bash disable=SC2154
# The Windows installer and the portable archive. Whatever has to run while they are made runs under Wine,
# so this replaces those steps of package-stage.sh.

staged_hunch() {
  env -u HUNCH_MODEL -u HUNCH_LIBRARY -u HUNCH_EMBEDDER HUNCH_DATA="Z:$work/data" HUNCH_CACHE="Z:${other_cache:-$cache}" \
    wine "$stage/hunch.exe" "$@" </dev/null
}

stage_binary() {
  local library
  [[ $libraries ]] || fail "A Windows package needs --libraries with --binary."
  make_wine_prefix
  cp "$binary" "$stage/hunch.exe"
  cp "${binary%/*}/WebView2Loader.dll" "$stage"
  rustc --edition 2024 --target "$triple" -O -C strip=symbols -C linker="$cross/link-gcc" \
    -o "$stage/hunch.com" "$root/packaging/windows/terminal.rs"
  # Windows looks for what a program links to beside it.
  for library in "$libraries"/bin/*{llama,ggml,ggml-base}.dll; do
    "$mingw-strip" -o "$stage/${library##*/}" "$library"
  done
  for library in libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll; do
    "$mingw-strip" -o "$stage/$library" "$("$mingw-g++-posix" -print-file-name="$library")"
  done
  mkdir "$stage"/{lib,licences}
  for library in "$libraries"/backends/ggml-cpu-*.dll; do
    "$mingw-strip" -o "$stage/lib/${library##*/}" "$library"
  done
  cat /usr/share/doc/{gcc-mingw-w64-base,mingw-w64-common}/copyright /usr/share/common-licenses/GPL-3 \
    >"$stage/licences/mingw.txt"
  staged_hunch --version >/dev/null || fail "hunch.exe does not start under Wine. WINEDEBUG=err+all shows why."
}

stage_jdk() {
  [[ $jdk ]] || download_windows_jdk
  if ! [[ -f $jdk/bin/java.exe ]] || ! grep -qs '^JAVA_VERSION="25[."]' "$jdk/release"; then
    fail "$jdk is not a JDK 25 for Windows."
  fi
  if [[ -f $jdk/bin/jlink.exe ]]; then
    trim_jdk "Z:$work/jdk" wine "$jdk/bin/jlink.exe"
  else
    # It has been trimmed already.
    cp -RL "$jdk" "$stage/jdk"
  fi
  [[ $(wine "$stage/jdk/bin/java.exe" --module jdk.compiler/com.sun.tools.javac.Main --version 2>&1) == *'javac 25'* ]] ||
    fail "The trimmed JDK's compiler does not start."
}

download_windows_jdk() {
  local name=OpenJDK25U-jdk_x64_windows_hotspot_${temurin/+/_}.zip
  local address=https://github.com/adoptium/temurin25-binaries/releases/download/jdk-${temurin/+/%2B}/$name checksum
  jdk=$cross/jdk-$temurin
  [[ -d $jdk ]] && return 0
  checksum=$(published_checksum "$address.sha256.txt" "$name") ||
    fail "Hunch could not download Temurin 25 for Windows. Unpack a JDK 25 for Windows, and name its folder with --jdk."
  download "$address" "$checksum" "$cache/downloads/$name"
  unzip -q "$cache/downloads/$name" -d "$work"
  mv "$work/jdk-$temurin" "$jdk"
  rm "$cache/downloads/$name"
}

stage_python() {
  local platform checksum address
  # Wine's own checking of certificates fails behind a proxy, so hunch.exe is given what it would download.
  while read -r platform checksum address; do
    [[ $platform != win-64 && $platform != all ]] || download "$address" "$checksum" "$cross/cache/downloads/python/${address##*/}"
  done <"$root/src-tauri/runner/python.txt"
  other_cache=$cross/cache staged_hunch setup --only python >&2
  cp -R "$cross/cache/python" "$stage/python"
}

make_installer() {
  say "Making the $variant installer"
  makensis -V2 -WX -INPUTCHARSET UTF8 -DSTAGE="$stage" -DMODEL="$large_model.gguf" -DICON="$root/src-tauri/icons/icon.ico" \
    -DVERSION="$version" -DOUT="$work/package" "$root/packaging/windows/installer.nsi"
  deliver "$work/package" "$name-$version-windows-x86_64-setup.exe"
}

make_archive() {
  say "Making the $variant archive"
  (cd "$work" && zip -qr -3 -n .gguf:.safetensors:.jar package.zip hunch)
  deliver "$work/package.zip" "$name-$version-windows-x86_64.zip"
}
