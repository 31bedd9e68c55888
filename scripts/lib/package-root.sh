# shellcheck shell=bash disable=SC2154
# A clean Debian root, in layers: Debian itself, the package's dependencies, the package, and what using it wrote.
# The first two are kept between runs.

# Runs a command while the layers are mounted at $work/root. The mounts and the processes are in
# namespaces of their own, so none outlives the command, and no later `rm` can reach through a mount.
in_root() { # layer to write in, layers beneath it, optionally --net, command
  local upper=$1 lower=$2 namespaces=(--mount --pid --ipc)
  shift 2
  if [[ $1 == --net ]]; then
    namespaces+=(--net)
    shift
  fi
  mkdir -p "$upper" "$work"/{root,overlay}
  # shellcheck disable=SC2016
  unshare "${namespaces[@]}" --fork --kill-child --mount-proc "$BASH" -euc '
    mount -t overlay overlay -o "upperdir=$2,lowerdir=$3,workdir=$1/overlay" "$1/root"
    mount -t proc proc "$1/root/proc"
    mount -t sysfs -o ro sysfs "$1/root/sys"
    mount -t tmpfs -o mode=755 tmpfs "$1/root/dev"
    cp -a /dev/{null,zero,full,random,urandom,tty} "$1/root/dev"
    ln -s /proc/self/fd "$1/root/dev/fd"
    mkdir -m 1777 "$1/root/dev/shm"
    "${@:4}"
    exit' - "$work" "$upper" "$lower" "$@" </dev/null
}

as_administrator() { # layer to write in, layers beneath it, commands for sh, their arguments
  in_root "$1" "$2" chroot "$work/root" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive \
    ${http_proxy:+"http_proxy=$http_proxy"} sh -euc "$3" - "${@:4}"
}

logged() { # log's name, what failed, command
  "${@:3}" >"$out/$1.log" 2>&1 && return 0
  tail -n 20 "$out/$1.log" >&2
  fail "$2 The rest is in $out/$1.log."
}

# Sets `base`.
bootstrap() {
  base=$roots/$suite
  [[ -d $base ]] && return 0
  say "Making a minimal Debian $suite"
  logged bootstrap "debootstrap failed." \
    unshare --mount --pid --fork --kill-child --mount-proc debootstrap --variant=minbase "$suite" "$work/base" "$mirror"
  # The root has to find the mirror as this computer does.
  cp --remove-destination /etc/{hosts,resolv.conf} "$work/base/etc"
  printf '#!/bin/sh\nexit 101\n' >"$work/base/usr/sbin/policy-rc.d"
  chmod +x "$work/base/usr/sbin/policy-rc.d"
  echo force-unsafe-io >"$work/base/etc/dpkg/dpkg.cfg.d/unsafe-io"
  mv "$work/base" "$base"
}

# Sets `dependencies`: what `depends` names, and nothing that it merely recommends.
install_dependencies() {
  dependencies=$base-$(sha256 <<<"$depends" | cut -c 1-12)
  [[ -d $dependencies ]] && return 0
  say "Installing the declared dependencies"
  # shellcheck disable=SC2016
  logged dependencies "Debian $suite cannot give what the package depends on." \
    as_administrator "$work/dependencies" "$base" \
    'apt-get -q update; apt-get -q satisfy --yes --no-install-recommends "$1"; apt-get clean' "$depends"
  rm -rf --one-file-system "$base"-????????????
  mv "$work/dependencies" "$dependencies"
}

install_hunch() {
  say "Installing ${package##*/}"
  local file
  mkdir -p "$work/installed/given"
  for file in "$package" "$model"; do
    ln "$file" "$work/installed/given" 2>/dev/null || cp "$file" "$work/installed/given"
  done
  # shellcheck disable=SC2016
  logged install "The package did not install." as_administrator "$work/installed" "$dependencies:$base" '
    useradd --create-home --uid 1000 student
    if [ -f /given/*.gguf ]; then
      install -d -o student -g student /home/student/Downloads
      mv /given/*.gguf /home/student/Downloads
      chroot --userspec=1000:1000 / tar -xf /given/*.tar.gz -C /home/student/Downloads
    else
      dpkg --install /given/*.deb
    fi
    rm -r /given
    for program in java cargo node; do
      if command -v $program; then echo "The root is not clean: it has $program."; exit 1; fi
    done'
}
