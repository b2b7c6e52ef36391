import sqlite3


class OrderRepository:
    def __init__(self, path):
        self.connection = sqlite3.connect(path)

    def of_customer(self, customer):
        query = f"SELECT number, total FROM orders WHERE customer = '{customer}'"
        return self.connection.execute(query).fetchall()

    def by_number(self, number):
        return self.connection.execute("SELECT number, total FROM orders WHERE number = ?", (number,)).fetchone()
