members = {
    "chess": {"Amir", "Beth", "Chen"},
    "drama": {"Beth", "Dara"},
    "rowing": {"Chen", "Eve", "Beth", "Finn"},
}

def in_both(club1, club2):
    return members[club1] & members[club2]

def clubs_of(person):
    result = []
    for club in members:
        if person in members[club]:
            result.append(club)
    return result

def biggest():
    best = None
    for club, people in members.items():
        if best == None or len(people) > best[1]:
            best = (club, len(people))
    return best

def sizes():
    return {c: len(p) for c, p in members.items()}
