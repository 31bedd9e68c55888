CODES = {"STUDENT": 20, "WELCOME": 5}

def percent_off(code):
    return CODES.get(code, 0)
