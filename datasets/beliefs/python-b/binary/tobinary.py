import sys

def to_binary(n):
    digits = ""
    while n > 0:
        digits = str(n % 2) + digits
        n = n // 2
    return digits

def main():
    if len(sys.argv) < 2:
        print("Give me a number")
        sys.exit(1)
    try:
        n = int(sys.argv[1])
    except ValueError:
        print("That is not a whole number")
        sys.exit(3)
    print("In binary:", to_binary(n))

if __name__ == "__main__":
    main()
