print("Welcome to the Regal")
age = int(input("How old are you? "))
n = int(input("How many tickets? "))

if age < 13:
    each = 6
elif age > 65:
    each = 7
else:
    each = 11

total = each * n
if n >= 5:
    print("Group discount applied")
    total = total - 10
print(f"Total: {total}")
