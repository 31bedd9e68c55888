# shellcheck shell=bash disable=SC2154
# The Windows and macOS packages. Tauri's bundler puts the staged folder beside the binary, or in Resources.

tauri_cli=@tauri-apps/cli@2.13.1
program=hunch
[[ $system != windows ]] || program=hunch.exe

stage_binary() {
  cp "$binary" "$stage/$program"
  if [[ $system == macos ]]; then
    [[ ! $libraries ]] || fail "On macOS, llama.cpp is linked statically. Leave out --libraries."
    return 0
  fi
  # Windows looks for what a program links to beside it, and a new computer has no Visual C++ runtime.
  cp "$(cygpath --sysdir)"/{msvcp140,vcomp140,vcruntime140,vcruntime140_1}.dll "$stage"
  [[ $libraries ]] || return 0
  libraries=$(cygpath --unix "$libraries")
  mkdir "$stage/lib"
  cp "$libraries"/bin/*.dll "$stage"
  cp "$libraries"/backends/*.dll "$stage/lib"
}

run_bundler() { # nsis, dmg or app
  rm -rf "$work/target"
  mkdir -p "$work/target/release"
  # The bundler adds the binary itself, from where Cargo would have left it.
  mv "$stage/$program" "$work/target/release"
  node -p 'JSON.stringify({ bundle: { resources: { [process.argv[1]]: "" } } })' "$stage" >"$work/resources.json"
  (cd "$root" && CARGO_TARGET_DIR=$work/target npx --yes "$tauri_cli" bundle --ci --no-binary-patching --bundles "$1" \
    --config "$root/src-tauri/tauri.bundle.conf.json" --config "$work/resources.json" >&2)
  mv "$work/target/release/$program" "$stage"
}

make_installer() {
  say "Making the $variant installer"
  if [[ $system == windows ]]; then
    run_bundler nsis
    deliver "$work"/target/release/bundle/nsis/*.exe "$name-$version-windows-$(uname -m)-setup.exe"
  else
    run_bundler dmg
    deliver "$work"/target/release/bundle/dmg/*.dmg "$name-$version-macos-$(uname -m).dmg"
  fi
}

make_archive() {
  say "Making the $variant archive"
  if [[ $system == windows ]]; then
    "$cache/jdk/bin/jar" --create --no-manifest --file "$work/package.zip" -C "$work" hunch
  else
    run_bundler app
    ditto -c -k --keepParent "$work/target/release/bundle/macos/Hunch.app" "$work/package.zip"
  fi
  deliver "$work/package.zip" "$name-$version-$system-$(uname -m).zip"
}
