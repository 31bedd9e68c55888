fn main() {
    for part in ["common", "service", "worker"] {
        println!("cargo::rerun-if-changed=../../runner/{part}/src");
    }
}
