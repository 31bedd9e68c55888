# -*- coding: latin-1 -*-
# menú del día
def drink(number):
    if number == 1:
        return "café"
    return "té"
