// Exercise 5
public class Book {
  String name;
  int checkouts = 0;
  int returns = 0;

  public Book(String n) {
    name = n;
  }

  public void checkOut() {
    if (onShelf()) checkouts++;
    else System.out.println("Sorry, someone has it");
  }

  public void checkIn() {
    if (!onShelf()) returns++;
  }

  public boolean onShelf() {
    return checkouts == returns;
  }

  public int loanCount() {
    return checkouts;
  }
}
