package park;

class Heirs extends Contract {
  int age() { return 50; }
}

class Composed {
  @Quick void composed() { throw new IllegalStateException(); }
}
