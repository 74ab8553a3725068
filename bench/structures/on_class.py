class Largest:
    most = 0

    def add(self, x: int) -> int:
        self.most = max(self.most, x)
        return self.most
