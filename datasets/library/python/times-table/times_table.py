"""Print the times table of a number, from 1 to 10."""

number = int(input("Which table? "))
if number < 1:
    print("The number must be positive")
else:
    for factor in range(1, 11):
        print(f"{number} x {factor} = {number * factor}")
