def times_table(n, upto=10):
    for i in range(1, upto):
        print(n, "x", i, "=", n*i)

def fizzbuzz(n):
    if n % 3 == 0:
        print("Fizz")
    elif n % 5 == 0:
        print("Buzz")
    elif n % 15 == 0:
        print("FizzBuzz")
    else:
        print(n)

def banner(text, symbol="*"):
    print(symbol*2 + " " + text.upper() + " " + symbol*2)

if __name__=="__main__":
    banner("patterns")
    times_table(2)
