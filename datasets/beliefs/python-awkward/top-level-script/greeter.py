name = input("What is your name? ")
print("Nice to meet you, " + name)
print("Your name has", len(name), "letters")
