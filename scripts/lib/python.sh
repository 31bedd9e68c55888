# shellcheck shell=bash disable=SC2154
# What checks Hunch's own Python. The interpreter, pytest and ruff are those that Hunch installs for students.

python=$cache/python/bin/python
pip_wheel=https://files.pythonhosted.org/packages/f3/6e/1736e5b4ae2b778ef2f81c47d797de9f891d4d8acb047a24ca37a60294dd/pip-26.2.1-py3-none-any.whl
pip_checksum=71138adf1f4ca900cdb7d289c21b7494329f2332b6d85f0e1c42108c0384ed3e
mypy_packages=(mypy==1.20.0 librt==0.8.1 mypy_extensions==1.1.0 pathspec==1.1.1 typing_extensions==4.16.0)

# Into a folder of its own, so that student code can never import one.
install_python_tools() { # folder, requirements
  local wheel=$cache/downloads/${pip_wheel##*/}
  is_done "$1/installed" "${*:2}" && return 0
  download "$pip_wheel" "$pip_checksum" "$wheel"
  say "Installing $2"
  rm -rf "$1"
  "$python" -B "$wheel/pip" install --quiet --disable-pip-version-check --root-user-action ignore --no-compile \
    --no-deps --only-binary :all: --target "$1" "${@:2}" </dev/null >&2 ||
    fail "Hunch could not install $2. Check the internet connection and the free disk space, then run this again."
  echo "${*:2}" >"$1/installed"
}

install_mypy() { install_python_tools "$cache/mypy" "${mypy_packages[@]}"; }

mutmut_packages=(
  mutmut==3.10.0 click==8.5.1 libcst==1.10.0 linkify_it_py==2.2.3 markdown_it_py==4.4.0 mdit_py_plugins==0.8.0
  mdurl==0.1.2 platformdirs==4.16.0 pyyaml==6.0.5 rich==15.0.0 setproctitle==1.3.8 textual==8.2.8
  typing_extensions==4.16.0
)

# With bytecode, or it would seem slower than it is.
install_mutmut() {
  install_python_tools "$cache/bench/mutmut" "${mutmut_packages[@]}" && "$python" -m compileall -qq "$cache/bench/mutmut"
}

# Each of these writes nothing in the checkout.
ruff() { "$cache/python/bin/ruff" "$@" --no-cache; }
mypy() { PYTHONPATH=$cache/mypy "$python" -B -m mypy --cache-dir "$cache/mypy/cache" "$@"; }
pytest() { PYTHONDONTWRITEBYTECODE=1 "$python" -m pytest -p no:cacheprovider "$@"; }

in_python_runner() (
  cd "$root/src-tauri/runner/python" && "$@"
)
