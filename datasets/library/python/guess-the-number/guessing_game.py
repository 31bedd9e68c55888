"""Give hints until the player guesses the secret number."""

SECRET = 42

tries = 0
guess = None
while guess != SECRET:
    guess = int(input("Your guess: "))
    tries += 1
    if guess < SECRET:
        print("Too low")
    elif guess > SECRET:
        print("Too high")
print(f"Correct! Tries: {tries}")
