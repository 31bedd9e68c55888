pizzas = int(input("How many pizzas? "))
drinks = int(input("How many drinks? "))

total = pizzas * 9 + drinks * 2
if total >= 30:
    print("Free delivery!")
else:
    print("Delivery added.")
    total += 4
print(f"Total: ${total}")
