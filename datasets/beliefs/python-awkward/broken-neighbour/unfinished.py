# finish this later
x =
for i in range(
