def isPrime(n):
    for i in range(2, n):
        if n % i == 0:
            return False
    return True

def factors(n):
    l = []
    for i in range(1, n+1):
        if n % i == 0: l.append(i)
    return l

def gcd(a, b):
    if b == 0:
        return a
    return gcd(b, a % b)

def simplify(top, bottom):
    g = gcd(top, bottom)
    return (top // g, bottom // g)

print(isPrime(7))
print(factors(6))
