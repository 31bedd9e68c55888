import sys

RATE = 15


def pay(hours):
    return hours * RATE


def is_overtime():
    return worked > 40


def total():
    with open("marks.txt") as marks:
        return sum(int(line) for line in marks)


def add(mark):
    with open("marks.txt", "a") as marks:
        print(mark, file=marks)


def ask():
    return int(input("Hours (max 60)? "))


def leave():
    print("Bye")
    sys.exit(2)


if len(sys.argv) > 1:
    print("Hello", sys.argv[1])
worked = ask()
if worked < 0:
    sys.exit("Too few hours")
print(f"Pay: {pay(worked):.2f}")
print("Overtime" if is_overtime() else "No overtime")
record = open("pay.txt", "w")
record.write(str(pay(worked)))
