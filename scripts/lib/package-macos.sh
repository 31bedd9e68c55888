# shellcheck shell=bash disable=SC2154
# The macOS packages. Tauri's bundler puts the staged folder in Resources.

tauri_cli=@tauri-apps/cli@2.13.1

stage_binary() {
  [[ ! $libraries ]] || fail "On macOS, llama.cpp is linked statically. Leave out --libraries."
  cp "$binary" "$stage/hunch"
}

run_bundler() { # dmg or app
  rm -rf "$work/target"
  mkdir -p "$work/target/release"
  # The bundler adds the binary itself, from where Cargo would have left it.
  mv "$stage/hunch" "$work/target/release"
  node -p 'JSON.stringify({ bundle: { resources: { [process.argv[1]]: "" } } })' "$stage" >"$work/resources.json"
  (cd "$root" && CARGO_TARGET_DIR=$work/target npx --yes "$tauri_cli" bundle --ci --no-binary-patching --bundles "$1" \
    --config "$root/src-tauri/tauri.bundle.conf.json" --config "$work/resources.json" >&2)
  mv "$work/target/release/hunch" "$stage"
}

make_installer() {
  say "Making the $variant installer"
  run_bundler dmg
  deliver "$work"/target/release/bundle/dmg/*.dmg "$name-$version-macos-$(uname -m).dmg"
}

make_archive() {
  say "Making the $variant archive"
  run_bundler app
  ditto -c -k --keepParent "$work/target/release/bundle/macos/Hunch.app" "$work/package.zip"
  deliver "$work/package.zip" "$name-$version-macos-$(uname -m).zip"
}
