# shellcheck shell=bash disable=SC2154
# The .deb and the portable archive.

stage_binary() {
  say "Stripping the binary"
  strip -o "$stage/hunch" "$binary"
  chmod 755 "$stage/hunch"
  [[ ! $libraries ]] || stage_libraries
  local lost
  lost=$(env -u LD_LIBRARY_PATH ldd "$stage/hunch" | grep -E 'not found|lib(llama|ggml)' | grep -vF "=> $stage/") &&
    fail "The binary does not find these in lib beside it. It needs the rpath \$ORIGIN/lib, and --libraries." "$lost"
  stage_share
}

# Each under the one name that the others ask for.
stage_libraries() {
  local library soname
  mkdir "$stage/lib"
  for library in "$libraries"/{.,lib,lib64,backends}/lib{llama,ggml}*.so*; do
    [[ -f $library && ! -L $library ]] || continue
    soname=$(patchelf --print-soname "$library" 2>/dev/null) || true
    : "${soname:=${library##*/}}"
    # llama.cpp's helpers for its own tools, unless the binary was linked with them.
    [[ $soname != libllama-* || $(patchelf --print-needed "$stage/hunch") == *"$soname"* ]] || continue
    strip --strip-unneeded -o "$stage/lib/$soname" "$library"
    patchelf --set-rpath "\$ORIGIN" "$stage/lib/$soname"
    chmod 644 "$stage/lib/$soname"
  done
  for library in 'libllama.so*' 'libggml-cpu-*.so' libggml-vulkan.so; do
    compgen -G "$stage/lib/$library" >/dev/null || fail "$libraries holds no $library."
  done
  # Hunch loads what is in this folder only when it wants a GPU.
  mkdir "$stage/lib/gpu"
  mv "$stage/lib/libggml-vulkan.so" "$stage/lib/gpu"
  patchelf --set-rpath "\$ORIGIN/.." "$stage/lib/gpu/libggml-vulkan.so"
}

# What a desktop and a shell look for in /usr/share.
stage_share() {
  local share=$work/share icons=$root/src-tauri/icons
  install -Dm644 "$root/packaging/linux/hunch.desktop" "$share/applications/hunch.desktop"
  install -Dm644 "$root/packaging/linux/hunch.xml" "$share/mime/packages/hunch.xml"
  install -Dm644 "$icons/32x32.png" "$share/icons/hicolor/32x32/apps/hunch.png"
  install -Dm644 "$icons/128x128.png" "$share/icons/hicolor/128x128/apps/hunch.png"
  install -Dm644 "$icons/icon.png" "$share/icons/hicolor/512x512/apps/hunch.png"
  install -Dm644 "$icons/icon.svg" "$share/icons/hicolor/scalable/apps/hunch.svg"
  mkdir -p "$share"/{bash-completion/completions,zsh/vendor-completions,fish/vendor_completions.d,man/man1}
  staged_hunch completions bash >"$share/bash-completion/completions/hunch"
  staged_hunch completions zsh >"$share/zsh/vendor-completions/_hunch"
  staged_hunch completions fish >"$share/fish/vendor_completions.d/hunch.fish"
  staged_hunch manual | gzip -9n >"$share/man/man1/hunch.1.gz"
}

# The packages that hold what the binary, llama.cpp and the JDK link to. Vulkan is loaded only where it exists.
linked_packages() { # the .deb's tree
  local file files=() home=$1/usr/lib/hunch
  while IFS= read -r -d '' file; do
    files+=("$file")
  done < <(find "$home/hunch" "$home/jdk/bin" -type f -print0 &&
    find "$home" -name '*.so*' ! -name libggml-vulkan.so -print0)
  mkdir -p "$work/debian"
  echo "Source: hunch" >"$work/debian/control"
  # It warns about each of the JDK's own libraries, so only a failure's messages are shown.
  (cd "$work" && dpkg-shlibdeps -O -l"$home"/{lib,jdk/lib,jdk/lib/server} "${files[@]}" 2>shlibdeps.log) |
    sed -n 's/^shlibs:Depends=//p' || fail "$(<"$work/shlibdeps.log")"
}

make_installer() {
  local tree=$work/deb architecture depends models rival
  architecture=$(dpkg --print-architecture)
  say "Making the $variant .deb"
  mkdir -p "$tree"/{DEBIAN,usr/bin,usr/lib}
  cp -al "$stage" "$tree/usr/lib/hunch"
  cp -a "$work/share" "$tree/usr/share"
  ln -s ../lib/hunch/hunch "$tree/usr/bin/hunch"
  mkdir -p "$tree/usr/share/doc/$name"
  { cat "$root/LICENSE" && printf '\nThe licences of what Hunch includes are in /usr/lib/hunch/licences.\n'; } \
    >"$tree/usr/share/doc/$name/copyright"
  depends=$(linked_packages "$tree")
  if [[ $variant == full ]]; then
    rival=hunch-slim models="This package never needs a network. It has the small model, and hunch-model adds the default one."
  else
    rival=hunch models="This package has no language model, and downloads one when first started."
  fi
  # Not linked to, but needed: certificates for downloads, a font for Java, and one of two Open dialogs.
  cat >"$tree/DEBIAN/control" <<CONTROL
Package: $name
Version: $version
Architecture: $architecture
Maintainer: The Hunch authors
Installed-Size: $(du -sk "$tree/usr" | cut -f 1)
Depends: $depends, ca-certificates, fontconfig, zenity | xdg-desktop-portal-backend
Recommends: libvulkan1, mesa-vulkan-drivers | vulkan-icd
Suggests: hunch-model
Conflicts: $rival
Replaces: $rival
Section: education
Priority: optional
Description: checks what you believe about your Java or Python code, offline
 Hunch is for people learning Java or Python. Type what you believe about your
 code, and see whether it is true, as a real test. It brings its own JDK and Python.
 .
 $models
CONTROL
  # Most of it is weights, which harder compression does not shrink.
  dpkg-deb --root-owner-group -Zzstd -z3 --build "$tree" "$work/package" >/dev/null
  rm -rf "$tree"
  deliver "$work/package" "${name}_${version}_$architecture.deb"
}

make_model_deb() { # the model's file
  local tree=$work/deb
  say "Making the model's .deb"
  install -Dm644 "$1" "$tree/usr/lib/hunch/models/${1##*/}"
  install -Dm644 "$root/packaging/licences/Apache-2.0.txt" "$tree/usr/share/doc/hunch-model/copyright"
  mkdir "$tree/DEBIAN"
  cat >"$tree/DEBIAN/control" <<CONTROL
Package: hunch-model
Version: $version
Architecture: all
Maintainer: The Hunch authors
Installed-Size: $(du -sk "$tree/usr" | cut -f 1)
Enhances: hunch, hunch-slim
Section: education
Priority: optional
Description: the language model that Hunch reads beliefs with
 IBM's Granite 3.3 2B Instruct, converted and quantised.
CONTROL
  dpkg-deb --root-owner-group -Znone --build "$tree" "$work/package" >/dev/null
  rm -rf "$tree"
  deliver "$work/package" "hunch-model_${version}_all.deb"
}

make_archive() {
  local openmp=libgomp.so.1
  say "Making the $variant archive"
  # A desktop need not have OpenMP's library, and an archive cannot depend on it.
  install -Dm644 "$(cc -print-file-name=$openmp)" "$work/extra/hunch/lib/$openmp"
  mkdir -p "$work/extra/hunch/licences"
  cat /usr/share/doc/libgomp1/copyright /usr/share/common-licenses/GPL-3 >"$work/extra/hunch/licences/libgomp.txt"
  tar --create --owner=0 --group=0 --numeric-owner --sort=name --transform 's,^share,hunch/share,' \
    -C "$work" hunch share -C extra "hunch/lib/$openmp" hunch/licences/libgomp.txt | gzip -1 >"$work/package"
  deliver "$work/package" "$name-$version-linux-$(uname -m).tar.gz"
}
