fn main() {
    println!("cargo::rerun-if-changed=../../runner");
}
