import turtle

def turn_angle(sides):
    return 360 / sides

def draw(sides):
    for i in range(sides):
        turtle.forward(80)
        turtle.left(turn_angle(sides))

if __name__ == "__main__":
    draw(6)
    turtle.done()
