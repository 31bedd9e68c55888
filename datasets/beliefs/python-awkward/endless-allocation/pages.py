def make_pages(wanted):
    pages = []
    made = 0
    while made < wanted:
        pages.append([0] * 100000)
    return len(pages)
