void main() {
    String name = IO.readln("Dog's name: ");
    int age = Integer.parseInt(IO.readln("Age: "));
    int human = age * 7;
    IO.println(name + " is " + human + " in human years");
    if (age < 1) {
        IO.println("Still a puppy");
    }
}
