import java.util.HashMap;

public class Contacts {
    private HashMap<String, String> book = new HashMap<>();

    public void store(String name, String phone) {
        book.put(name, phone);
    }

    public String lookUp(String name) {
        return book.getOrDefault(name, "unknown");
    }

    public void forget(String name) {
        book.remove(name);
    }
}
