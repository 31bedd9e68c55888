def countdown(n):
    while n > 0:
        print(n)
        n -= 1
    print("Lift off")

def sum_up_to(n):
    total=0
    for i in range(1,n):
        total+=i
    print(total)

def factorial(n):
    ans = 1
    for i in range(2, n+1):
        ans = ans*i
    return ans

def evens(start, stop):
    return [i for i in range(start, stop + 1) if i % 2 == 0]

countdown(3)
