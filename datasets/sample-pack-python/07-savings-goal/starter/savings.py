price = int(input("Price: "))
weekly = int(input("Each week: "))

# Write your code here.
