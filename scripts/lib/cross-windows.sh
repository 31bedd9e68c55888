# shellcheck shell=bash disable=SC2034,SC2154
# Building for Windows on Debian with MinGW, and running the result under Wine.

triple=x86_64-pc-windows-gnu
mingw=x86_64-w64-mingw32
cross=$cache/build/windows
cross_features=hunch/packaged

install_cross_tools() {
  has apt-get || fail "Building for Windows needs Debian or Ubuntu."
  install_packages g++-mingw-w64-x86-64-posix nsis unzip wine wine64 zip zstd
  [[ -d $(rustc --print target-libdir --target "$triple") ]] && return 0
  has rustup || fail "Hunch needs Rust's standard library for $triple, and rustup is not here to install it."
  rustup target add "$triple"
}

use_cross_tools() {
  local lld
  lld=$(rustc --print target-libdir)/../bin/gcc-ld
  mkdir -p "$cross"
  # GNU ld takes many minutes over a program of this size.
  printf '#!/bin/sh\nexec %s -fuse-ld=lld -B"%s" "$@"\n' "$mingw-gcc-posix" "$lld" >"$cross/link-gcc"
  chmod +x "$cross/link-gcc"
  export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER=$cross/link-gcc CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine
  # The other MinGW, with Win32 threads, has no std::mutex.
  export CC_x86_64_pc_windows_gnu=$mingw-gcc-posix CXX_x86_64_pc_windows_gnu=$mingw-g++-posix
  export AWS_LC_SYS_PREBUILT_NASM=1
  # It has no use for .NET or a browser, which Wine would offer to download.
  export WINEPREFIX=$cross/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
}

make_wine_prefix() {
  local random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  [[ -f $random ]] && return 0
  say "Setting Wine up"
  wine winecfg -v win10 &>/dev/null
  # Wine 8's WMI crashes when Python asks it about the system. Without it, Python asks elsewhere.
  wine reg add 'HKCU\Software\Wine\DllOverrides' /v wbemprox /d '' /f &>/dev/null
  [[ -f $random ]] || "$mingw-gcc-posix" -shared -o "$random" "$root/packaging/windows/wine-random.c"
}
