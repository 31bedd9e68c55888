public record Slot(int start, int end) {
    public int len() {
        return end - start;
    }

    public boolean clashes(Slot o) {
        return start <= o.end && o.start <= end;
    }

    public Slot delay(int hours) {
        return new Slot(start + hours, end + hours);
    }
}
