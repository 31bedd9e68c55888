sold = 0

# returns how many have been sold so far
def sell(amount):
    global sold
    sold = sold + amount
    return sold
