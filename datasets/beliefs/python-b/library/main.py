from library.loans import Member

m = Member("Test")
m.borrow("Emma")
print(m.books)
