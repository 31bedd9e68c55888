def cube(n):
    return n * n * n

number = int(input("Number: "))
print(cube(number))
