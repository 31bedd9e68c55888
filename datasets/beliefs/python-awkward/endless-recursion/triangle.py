# adds up n + (n-1) + ... + 1
def sum_to(n):
    return n + sum_to(n - 1)
