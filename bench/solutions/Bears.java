class Bears {
    static final String BEHAVIOUR = "right"; // bench/judge explains this.
    static final boolean REMEMBERS = !BEHAVIOUR.equals("slow");
    static final boolean COUNTS_FOOD = !BEHAVIOUR.equals("wrong");
    static final int NO_ROUTE = 1000;

    static int least(int[][] grid, boolean[] seen, int row, int col, int left) {
        int n = grid.length;
        if (row == n || col == n || left < grid[row][col]) return NO_ROUTE;
        left -= grid[row][col];
        if (row == n - 1 && col == n - 1) return left;
        int state = ((COUNTS_FOOD ? left : 0) * n + row) * n + col;
        if (seen[state]) return NO_ROUTE;
        seen[state] = REMEMBERS;
        return Math.min(least(grid, seen, row + 1, col, left), least(grid, seen, row, col + 1, left));
    }

    static int answer(int food, int[][] grid) {
        int best = least(grid, new boolean[grid.length * grid.length * (food + 1)], 0, 0, food);
        return best == NO_ROUTE ? -1 : best;
    }
}
