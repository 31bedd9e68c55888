def load(filename="results.csv"):
    table = {}
    f = open(filename)
    f.readline()
    for line in f:
        name, w, d, l = line.strip().split(",")
        table[name] = (int(w), int(d), int(l))
    f.close()
    return table

def points(team):
    w, d, l = load()[team]
    return w*3 + d

def leader():
    return max(load(), key=points)

def unbeaten():
    return [t for t, r in load().items() if r[2] == 0]
