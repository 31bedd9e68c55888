from shop.util.rounding import two_places
from .rates import TAX

def with_tax(price):
    return two_places(price * TAX)

def _tax_only(price):
    return with_tax(price) - price
