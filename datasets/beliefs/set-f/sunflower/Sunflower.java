void main() {
  int height = Integer.parseInt(IO.readln("Height now in cm: "));
  int weeks = Integer.parseInt(IO.readln("Weeks to wait: "));
  for (int w = 0; w <= weeks; w++) {
    height += 12;
  }
  IO.println("It will reach " + height + " cm");
  if (height > 200) {
    IO.println("Prize winner");
  }
}
