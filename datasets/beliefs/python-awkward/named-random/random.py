def pick_middle(items):
    return items[len(items) // 2]
