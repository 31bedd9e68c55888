from dataclasses import dataclass

@dataclass(frozen=True)
class Parcel:
    size: str
    kilos: int

    def cost(self):
        match self.size:
            case "small":
                base = 3
            case "medium" | "large":
                base = 6
            case _:
                base = 10
        return base + self.kilos * 2
