import sys

age = int(input("Age: "))
if age < 18:
    print("Too young")
    sys.exit(0)
print("You can vote")
sys.exit(0)
