public record Crate(String label, int kg) {
}
