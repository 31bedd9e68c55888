# shellcheck shell=bash disable=SC2034,SC2154
# The tools that packaging needs, and the binary that goes into packages.

# A Mac has Metal built in, and its processors are alike enough for one set of kernels.
features=hunch/portable
[[ $OSTYPE != darwin* ]] || features=
vulkan_headers=$cache/build/vulkan-1.4.341

# Call it as a command of its own, like set_up.
set_up_for_packages() (
  exec </dev/null >&2
  lock "$cache/setup.lock"
  [[ $system != linux ]] || packaging_tools
  install_tools
  [[ $system != windows ]] || install_cross_tools
  # A binary that is given holds the window already, but its licences are read from these packages.
  if [[ $binary ]]; then install_ui_packages; else build_ui; fi
)

packaging_tools() {
  has apt-get || fail "Linux packages are built on Debian or Ubuntu, whose library names the .deb has to declare."
  local packages=(binutils dpkg-dev patchelf)
  [[ $binary ]] || packages+=(glslc libvulkan-dev spirv-headers unzip zstd)
  install_packages "${packages[@]}"
  [[ $binary || -d $vulkan_headers ]] || install_vulkan_headers
}

# Debian 12's are too old for llama.cpp. These are Khronos's own, as conda-forge packs them.
install_vulkan_headers() {
  local name=libvulkan-headers-1.4.341.0-h171cf75_0
  download "https://conda.anaconda.org/conda-forge/linux-64/$name.conda" \
    6b97dff7e4593b415de82a858058e459a019dd8f8f985e2f0cc4fbc942d7140a "$cache/downloads/$name.conda"
  rm -rf "$vulkan_headers.new"
  mkdir -p "$vulkan_headers.new"
  unzip -p "$cache/downloads/$name.conda" "pkg-$name.tar.zst" | tar --zstd -x -C "$vulkan_headers.new" include
  mv "$vulkan_headers.new" "$vulkan_headers"
}

# Sets `binary`, and `libraries` if llama.cpp is built as such.
build_for_packages() { # the program
  local folder=$cache/build/package built
  # Each kind of processor gets its own kernels, whatever this one has.
  unset "${!GGML_@}"
  [[ $system != linux ]] || export CPLUS_INCLUDE_PATH=$vulkan_headers/include
  built=$folder/${triple:+$triple/}${profile/dev/debug}
  # Cargo goes by dates, so it would take what another checkout built here for this one's own.
  if [[ -f $built/hunch.d ]] && ! grep -qF " ${root// /\\ }/src-tauri/" "$built/hunch.d"; then
    rm -rf "$built"/.fingerprint/hunch-*
  fi
  say "Building $1 for packages. The first time takes about half an hour on a small computer"
  (cd "$root" && CARGO_TARGET_DIR=$folder cargo build --workspace --locked --bin "$1" --profile "$profile" --features "$features" \
    ${triple:+--target "$triple"} --message-format json-render-diagnostics >"$work/cargo.jsonl")
  binary=$built/$1
  [[ $system != windows ]] || binary+=.exe
  [[ $features ]] || return 0
  # The target folder keeps every earlier build of llama.cpp too, so only Cargo can say which is this one's.
  libraries=$(node -p 'fs.readFileSync(0, "utf8").trim().split("\n").map(JSON.parse)
    .find((message) => message.out_dir && message.package_id.includes("llama-cpp-sys-2")).out_dir' <"$work/cargo.jsonl")
}
