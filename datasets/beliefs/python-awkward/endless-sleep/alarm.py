import time

def wait_for(seconds):
    waited = 0
    while waited < seconds:
        time.sleep(1)
    return waited
