price = int(input("Price: "))
weekly = int(input("Each week: "))

if weekly <= 0:
    print("You will never get there")
else:
    saved = 0
    weeks = 0
    while saved < price:
        saved += weekly
        weeks += 1
    print("Weeks:", weeks)
    print("Left over:", saved - price)
