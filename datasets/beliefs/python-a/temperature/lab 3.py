# Lab 3
c = float(input("Temperature in celsius: "))
f = c * 9/5 + 32
print("That is", f, "fahrenheit")
if c < 0:
    print("Freezing!")
elif c > 30:
    print("Too hot")
else:
    print("Nice weather")
