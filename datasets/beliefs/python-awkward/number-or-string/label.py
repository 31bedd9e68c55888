def first_digit(n):
    return str(n)[0]

def length(word):
    return len(word)
