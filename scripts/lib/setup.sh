# shellcheck shell=bash disable=SC2154
# Everything between a fresh clone and a built `hunch`. Each step skips what is done, and marks itself
# done only at its end, so set-up can be interrupted anywhere.

# shellcheck source=scripts/lib/steps.sh
source "$root/scripts/lib/steps.sh"
# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"
# shellcheck source=scripts/lib/toolchains.sh
source "$root/scripts/lib/toolchains.sh"
# shellcheck source=scripts/lib/java.sh
source "$root/scripts/lib/java.sh"

# Call it as a command of its own: in a condition, bash would carry on past a step that fails.
set_up() ( # further steps
  set -e
  exec </dev/null >&2
  mkdir -p "$cache" "$target"
  lock "$cache/setup.lock"
  for step in "$@"; do "$step"; done
  is_set_up && exit 0

  echo "$root $cache" >"$began.new"
  install_tools
  build_ui
  build_hunch
  mv "$began.new" "$began"
  touch "$ended"
)

install_tools() {
  build_packages
  use_toolchains
  install_rust
  install_node
  install_jdk
  install_jars
  build_runner
}

install_ui_packages() {
  cd "$root/ui" || exit
  local inputs
  inputs="$(node --version) $(fingerprint package.json package-lock.json)"
  is_done node_modules/.hunch-installed "$inputs" && return 0
  say "Installing the window's packages"
  npm ci --no-audit --no-fund --no-update-notifier
  echo "$inputs" >node_modules/.hunch-installed
}

build_ui() {
  install_ui_packages
  local inputs
  inputs=$(fingerprint src ./*.*)
  is_done node_modules/.hunch-built "$inputs" && [[ -f dist/index.html ]] && return 0
  say "Building the window"
  rm -f node_modules/.hunch-built
  npm run --silent --no-update-notifier build
  echo "$inputs" >node_modules/.hunch-built
}

build_hunch() {
  cd "$root" || exit
  # Cargo goes by dates, so it would take what another checkout built here for this one's own.
  if ! is_done "$target/hunch-checkout" "$root" || ! grep -qsF " ${root// /\\ }/src-tauri/" "$hunch.d"; then
    rm -rf "$ended" "$target"/debug/.fingerprint/hunch-*
    echo "$root" >"$target/hunch-checkout"
  fi
  if [[ -x $hunch ]]; then say "Building Hunch"; else say "Building Hunch. The first time takes several minutes"; fi
  cargo build --workspace --locked --bin hunch
}
