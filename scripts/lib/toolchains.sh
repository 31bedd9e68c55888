# shellcheck shell=bash disable=SC2154
# Rust and Node. One that is installed and new enough is used, and the user's default is never changed.

rust_version=1.95.0
rustup_version=1.28.2
node_version=22.14.0

rust_is_usable() {
  at_least "$(cargo --version 2>/dev/null | cut -d ' ' -f 2)" "$rust_version" &&
    cargo clippy --version &>/dev/null && cargo fmt --version &>/dev/null
}

# The versions that Vite runs on.
node_is_usable() {
  local version
  version=$(node --version 2>/dev/null) && has npm || return 1
  at_least "${version#v}" 22.12 || { [[ $version == v20.* ]] && at_least "${version#v}" 20.19; }
}

# llama.cpp is built with AVX2 unless it is told of more.
use_widest_vectors() {
  local flag
  for flag in avx_vnni:AVX_VNNI avx512bw:AVX512 avx512vbmi:AVX512_VBMI avx512_vnni:AVX512_VNNI avx512_bf16:AVX512_BF16; do
    if grep -qsw "${flag%:*}" /proc/cpuinfo; then export "GGML_${flag#*:}=ON"; fi
  done
}

# Puts what an earlier set-up installed on the path.
use_toolchains() {
  # With this set, llama.cpp is built without the processor's vector instructions.
  unset SOURCE_DATE_EPOCH
  use_widest_vectors
  export CMAKE_PROJECT_INCLUDE=$root/scripts/lib/llama.cmake
  has cargo || PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
  if [[ -x $cache/rust/cargo/bin/rustup ]] && ! has rustup && ! rust_is_usable; then
    export RUSTUP_HOME=$cache/rust/rustup CARGO_HOME=$cache/rust/cargo
    PATH=$CARGO_HOME/bin:$PATH
  fi
  if has rustup && [[ $(rustup toolchain list) == *"$rust_version"* ]] && ! rust_is_usable; then
    export RUSTUP_TOOLCHAIN=$rust_version
  fi
  node_is_usable || PATH=$cache/node/bin:$PATH
}

install_rust() {
  rust_is_usable && return 0
  if ! has rustup; then
    local host address
    case $OSTYPE in
      darwin*) host=$(uname -m | sed s/arm64/aarch64/)-apple-darwin ;;
      *) host=$(uname -m)-unknown-linux-gnu ;;
    esac
    address=https://static.rust-lang.org/rustup/archive/$rustup_version/$host/rustup-init
    download "$address" "$(published_checksum "$address.sha256" rustup-init)" "$cache/downloads/rustup-init"
    chmod +x "$cache/downloads/rustup-init"
    RUSTUP_HOME=$cache/rust/rustup CARGO_HOME=$cache/rust/cargo RUSTUP_INIT_SKIP_PATH_CHECK=yes \
      "$cache/downloads/rustup-init" -y --quiet --no-modify-path --default-toolchain none
    use_toolchains
  fi
  say "Installing Rust $rust_version"
  rustup toolchain install "$rust_version" --profile minimal --component clippy,rustfmt --no-self-update
  use_toolchains
}

install_node() {
  node_is_usable && return 0
  local name address=https://nodejs.org/dist/v$node_version
  name=node-v$node_version-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  download "$address/$name.tar.gz" "$(published_checksum "$address/SHASUMS256.txt" "$name.tar.gz")" \
    "$cache/downloads/$name.tar.gz"
  tar -xzf "$cache/downloads/$name.tar.gz" -C "$cache/downloads"
  rm -rf "$cache/node" "$cache/downloads/$name.tar.gz"
  mv "$cache/downloads/$name" "$cache/node"
  hash -r
}

published_checksum() { # address of the list, file name
  curl --fail --location --no-progress-meter --retry 3 --connect-timeout 20 "$1" | grep "$2\$" | cut -d ' ' -f 1
}
