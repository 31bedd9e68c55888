stock = {"cola": 2, "crisps": 1, "water": 0}
cost = {"cola": 120, "crisps": 85, "water": 70}
credit = 0

running = True
while running:
    print("1 insert coins | 2 buy | 3 leave")
    option = input("Choose: ")
    if option == "1":
        credit += int(input("Pence: "))
        print("Credit is now", credit)
    elif option == "2":
        item = input("Item: ")
        if stock.get(item, 0) == 0:
            print("Sold out")
        elif credit <= cost[item]:
            print("Not enough credit")
        else:
            credit -= cost[item]
            stock[item] -= 1
            print("Enjoy your", item)
    elif option == "3":
        print("Change:", credit)
        running = False
