def bmi(weight, height):
    return weight / height ** 2

def category(value):
    if value < 18.5:
        return "underweight"
    if value < 25:
        return "healthy"
    return "overweight"

w = float(input("Weight in kg: "))
h = float(input("Height in m: "))
b = bmi(w, h)
print("Your BMI is", round(b, 1))
print("You are", category(b))
