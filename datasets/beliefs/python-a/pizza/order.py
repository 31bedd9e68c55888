PRICES = {"small": 6, "medium": 8, "large": 11}


def pizza_price(size, *toppings, delivery=False):
    price = PRICES[size]
    price += 1.5 * len(toppings)
    if delivery == True:
        price += 3
    return price


def add_tip(bill, percent=10):
    return round(bill + bill*percent/100, 2)

def each_pays(bill,people):
    return bill // people
