class Solution:
    def bestRun(self, takings: list[int]) -> int:
        best = run = 0
        for day in takings:
            run = max(run + day, day)
            best = max(best, run)
        return best
