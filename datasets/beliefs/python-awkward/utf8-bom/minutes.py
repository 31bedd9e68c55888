# hours → minutes
def to_minutes(hours):
    return hours * 60
