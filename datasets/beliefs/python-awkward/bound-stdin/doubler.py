from sys import stdin

read_line = stdin.readline

def main():
    print("Number please: ", end="")
    n = int(read_line())
    print("Doubled is", n * 2)

if __name__ == "__main__":
    main()
