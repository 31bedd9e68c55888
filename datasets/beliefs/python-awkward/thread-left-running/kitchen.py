import threading
import time

def tick():
    while True:
        time.sleep(1)

# starts the timer and tells you how many seconds it is set for
def start_timer(minutes):
    threading.Thread(target=tick).start()
    return minutes * 60
