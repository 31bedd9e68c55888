def count_words(text):
    counts = {}
    for w in text.lower().split():
        if w in counts:
            counts[w] += 1
        else:
            counts[w] = 1
    return counts

def vowelsIn(word):
    found = set()
    for ch in word:
        if ch in "aeiou":
            found.add(ch)
    return found

def backwards(s):
    return s[::-1]

def is_palindrome(s):
    # TODO capitals
    return s == backwards(s)
