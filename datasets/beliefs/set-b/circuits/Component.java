public abstract class Component {
    public abstract double resistance();
}
