GOAL = 10000

def main():
    days = []
    while True:
        text = input("Steps (or done): ")
        if text == "done":
            break
        try:
            days.append(int(text))
        except ValueError:
            print("Numbers only please")
    if len(days) == 0:
        print("Nothing recorded")
        exit()
    print("Total steps:", sum(days))
    print("Best day:", days[-1])
    print("Goals hit:", len([d for d in days if d >= GOAL]))

if __name__ == "__main__":
    main()
