# shellcheck shell=bash
# The operating system's packages.

build_packages() {
  local packages=(build-essential ca-certificates clang cmake curl libclang-dev libdbus-1-dev libprotobuf-dev
    librsvg2-dev libwebkit2gtk-4.1-dev pkg-config protobuf-compiler)
  if ! has apt-get; then
    require cc c++ cmake curl make mvn protoc
    [[ $OSTYPE != linux* ]] || pkg-config --exists webkit2gtk-4.1 || list_needs "WebKitGTK 4.1"
    return 0
  fi
  has mvn || packages+=(maven)
  # The window's Open dialog needs one of the two.
  is_installed xdg-desktop-portal || packages+=(zenity)
  install_packages "${packages[@]}"
}

test_packages() {
  if ! has apt-get; then
    require shellcheck
    [[ $OSTYPE != linux* ]] || require WebKitWebDriver Xvfb xdotool zenity
    return 0
  fi
  local packages=(xauth xdotool xvfb zenity)
  has shellcheck || packages+=(shellcheck)
  if ! has WebKitWebDriver; then
    # Newer releases have renamed it. Older ones know the new name, but have nothing to install under it.
    if [[ $(LC_ALL=C apt-cache policy webkitgtk-webdriver 2>/dev/null) == *"Candidate: "[0-9]* ]]; then
      packages+=(webkitgtk-webdriver)
    else
      packages+=(webkit2gtk-driver)
    fi
  fi
  install_packages "${packages[@]}"
}

is_installed() {
  [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

install_packages() {
  local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  local advice="Ask an administrator to run: apt-get install ${missing[*]}"
  if ((EUID)); then
    has sudo || fail "Hunch needs some system packages. $advice"
    as_root=(sudo "${as_root[@]}")
  fi
  say "Installing ${missing[*]}"
  # Finishes an installation that was interrupted. If another is running, apt waits for it below.
  "${as_root[@]}" dpkg --configure -a || true
  # One unreachable source fails the update, but may not be one that is needed.
  "${as_root[@]}" apt-get -q update || true
  "${as_root[@]}" apt-get -q -o DPkg::Lock::Timeout=600 install --yes --no-install-recommends "${missing[@]}" ||
    fail "Hunch could not install its system packages. $advice"
}

require() {
  local program
  for program in "$@"; do
    has "$program" || list_needs "$program"
  done
}

list_needs() { # what is missing
  fail "Hunch cannot find $1, and installs system packages only on Debian and Ubuntu. Install these and run this again:" \
    "  everywhere   a C and C++ compiler, make, CMake, libclang, curl, Maven, protoc" \
    "  on Linux     pkg-config, WebKitGTK 4.1, D-Bus and librsvg with their headers," \
    "               and zenity or xdg-desktop-portal" \
    "  for tests    ShellCheck; on Linux also Xvfb, xauth and WebKitWebDriver"
}
