fn main() {
    println!("cargo::rerun-if-changed=../../runner/python/hunch_runner");
    println!("cargo::rerun-if-changed=../../runner/python/helpers");
}
