while True:
    try:
        age = int(input("Age: "))
        break
    except:
        print("Try again")
print("Next year you will be", age + 1)
