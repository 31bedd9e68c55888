import java.util.ArrayList;

public class WaitingRoom {
  private ArrayList<String> pets = new ArrayList<>();

  public void arrive(String pet) {
    pets.add(pet);
  }

  public void emergency(String pet) {
    pets.add(1, pet);
  }

  public String callNext() {
    return pets.remove(0);
  }

  public int waiting() {
    return pets.size();
  }
}
