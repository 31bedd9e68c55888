# shellcheck shell=bash disable=SC2154
# Whether set-up has anything to do. This runs before every command, so it starts only one process.

hunch=$target/debug/hunch
# Dated when the last set-up began, and naming its checkout and cache.
began=$target/hunch-began
# Dated when it ended. Anything built later came from another checkout, or from cargo run by hand.
ended=$target/hunch-ended

is_set_up() {
  local owner path sources=()
  [[ -f $began && -f $ended && -x $cache/jdk/bin/java ]] || return 1
  IFS= read -r owner <"$began"
  [[ $owner == "$root $cache" ]] || return 1
  for path in "$hunch" "$cache"/jars "$cache"/runner/{service,worker}.{jar,args}; do
    [[ -e $path && ! $path -nt $ended ]] || return 1
  done
  for path in "$root"/{Cargo.*,models,datasets/sample*,datasets/library/*.jsonl,scripts,src-tauri/*,ui/*}; do
    case ${path#"$root"/} in
      src-tauri/gen | ui/dist | ui/node_modules) ;;
      *) sources+=("$path") ;;
    esac
  done
  [[ -z $(find "${sources[@]}" -name .hunch -prune -o -newer "$began" -print -quit 2>&1) ]]
}

has_python() {
  [[ -x $cache/python/bin/python && -f $cache/stamps/python && ! $root/src-tauri/runner/python.txt -nt $cache/stamps/python ]]
}

# Hunch explains a Python that is missing itself, so a failure here is no reason to stop.
get_python() {
  has_python && return 0
  if "$hunch" setup --only python </dev/null >&2; then
    mkdir -p "$cache/stamps"
    touch "$cache/stamps/python"
  fi
}

model_stamp=$cache/stamps/models-${HUNCH_MODEL:-selected}

# A model in a file of the user's own is not for set-up to fetch.
has_model() {
  [[ ${HUNCH_MODEL:-} == */* || ${HUNCH_MODEL:-} == *.gguf ]] ||
    [[ -f $model_stamp && -d $cache/models && ! $cache/models -nt $model_stamp && ! $root/models/catalogue.json -nt $model_stamp ]]
}

# Hunch explains a model that is missing or wrong itself, so a failure here is no reason to stop.
get_model() {
  has_model && return 0
  if { "$hunch" model get && "$hunch" model get all-minilm-l6-v2 && "$hunch" library index; } </dev/null >&2; then
    mkdir -p "$cache/stamps" "$cache/models"
    touch "$model_stamp"
  fi
}
