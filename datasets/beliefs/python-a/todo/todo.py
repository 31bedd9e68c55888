tasks = []

def show_menu():
    print("a) add  r) remove  c) count  q) quit")

def main():
    while True:
        show_menu()
        choice = input("> ")
        if choice == "a":
            t = input("Task: ")
            tasks.append(t)
            print("Added", t)
        elif choice == "r":
            t = input("Which one: ")
            if t in tasks:
                tasks.remove(t)
                print("Removed", t)
            else:
                print("No such task")
        elif choice == "c":
            print("Tasks left:", len(tasks))
        elif choice == "q":
            print("Goodbye")
            break
        else:
            print("Unknown option")

if __name__ == "__main__":
    main()
