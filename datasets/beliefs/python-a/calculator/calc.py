import sys

def calculate(a, op, b):
    if op == "plus": return a + b
    if op == "minus": return b - a
    if op == "times": return a * b
    raise ValueError("unknown operation " + op)

if __name__ == '__main__':
    if len(sys.argv) != 4:
        print("Usage: calc.py NUMBER OPERATION NUMBER")
        sys.exit(2)
    print("Answer:", calculate(int(sys.argv[1]), sys.argv[2], int(sys.argv[3])))
