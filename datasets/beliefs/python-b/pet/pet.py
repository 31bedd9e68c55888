class Pet:
  def __init__(self, name, hunger=5):
    self.name = name
    self.hunger = hunger
    self.tricks = []

  def feed(self, snacks=1):
    self.hunger = self.hunger - snacks

  def play(self):
    self.hunger += 2

  def teach(self, trick):
    if trick not in self.tricks:
      self.tricks.append(trick)

  def mood(self):
    if self.hunger > 7:
      return "grumpy"
    return "happy"

  def speak(self):
    print(self.name + " says woof")
