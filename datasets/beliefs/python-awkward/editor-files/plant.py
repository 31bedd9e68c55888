class Plant:
    def __init__(self, start_height):
        self.height = start_height

    def water(self):
        self.height = self.height + 3
