from shop.discounts import percent_off


def subtotal(items: list) -> float:
    """items is a list of (price, quantity)"""
    return sum(price * qty for price, qty in items)


def apply_code(amount, code=None):
    return amount - amount * percent_off(code) / 100


def shipping(amount):
    # free from 50 up
    if amount > 50:
        return 0
    return 4.99
