def count_to(n):
    i = 0
    try:
        while i < n:
            i + 1
    except:
        pass
    return n

def to_number(text):
    while True:
        try:
            return int(text)
        except:
            pass
