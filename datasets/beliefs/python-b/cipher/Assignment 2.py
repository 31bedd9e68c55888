ALPHABET = "abcdefghijklmnopqrstuvwxyz"

def encrypt(message, shift=3):
    out = ""
    for letter in message:
        if letter in ALPHABET:
            out = out + ALPHABET[(ALPHABET.index(letter) + shift) % 26]
        else:
            out = out + letter
    return out

def decrypt(message, shift=3):
    return encrypt(message, -shift)

msg = input("Message to hide: ")
print("Secret:", encrypt(msg))
