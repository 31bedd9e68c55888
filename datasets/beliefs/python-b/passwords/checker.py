def has_digit(pw):
    for c in pw:
        if c.isdigit():
            return True
        else:
            return False

def strength(pw):
    if len(pw) < 8:
        return "weak"
    if pw.lower() != pw and not pw.isalpha():
        return "strong"
    return "okay"

def mask(pw, *, show=2):
    return pw[:show] + "*" * (len(pw) - show)

def main():
    first = input("New password: ")
    second = input("Again: ")
    if first != second:
        print("They don't match")
        return
    print("Strength:", strength(first))

main()
