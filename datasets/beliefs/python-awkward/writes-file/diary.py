# saves the note and returns how many characters it had
def save(note):
    with open("diary.txt", "w") as f:
        f.write(note)
    return len(note)
