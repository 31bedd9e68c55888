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

# Hunch explains a model that is missing or wrong itself, so a failure here is no reason to stop.
get_model() {
  local name=${HUNCH_MODEL:-selected}
  [[ $name != */* && $name != *.gguf ]] || return 0
  local stamp=$cache/stamps/models-$name
  [[ -f $stamp && -d $cache/models && ! $cache/models -nt $stamp && ! $root/models/catalogue.json -nt $stamp ]] && return 0
  if { "$hunch" model get && "$hunch" model get all-minilm-l6-v2 && "$hunch" library index; } </dev/null >&2; then
    mkdir -p "$cache/stamps" "$cache/models"
    touch "$stamp"
  fi
}
