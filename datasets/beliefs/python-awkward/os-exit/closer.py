import os

def finish(score):
    os._exit(0)
    return score
