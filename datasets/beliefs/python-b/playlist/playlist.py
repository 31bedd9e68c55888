def read_songs():
    songs = []
    with open("data/songs.txt") as f:
        for line in f:
            parts = line.strip().split(";")
            songs.append({"title": parts[0], "artist": parts[1], "secs": parts[2]})
    return songs

def by_artist(artist):
    return [s["title"] for s in read_songs() if s["artist"] == artist]

def total_seconds():
    return sum(int(s["secs"]) for s in read_songs())

def longest():
    return max(read_songs(), key=lambda s: int(s["secs"]))["title"]

def mmss(secs):
    return str(secs // 60) + ":" + str(secs % 60)
