const BEHAVIOUR: &str = "right"; // bench/judge explains this.
const NO_ROUTE: usize = 1000;

fn least(grid: &[Vec<usize>], seen: &mut [bool], row: usize, col: usize, food: usize) -> usize {
    let n = grid.len();
    if row == n || col == n || food < grid[row][col] {
        return NO_ROUTE;
    }
    let left = food - grid[row][col];
    if row == n - 1 && col == n - 1 {
        return left;
    }
    let state = (if BEHAVIOUR == "wrong" { 0 } else { left } * n + row) * n + col;
    if seen[state] {
        return NO_ROUTE;
    }
    seen[state] = BEHAVIOUR != "slow";
    least(grid, seen, row + 1, col, left).min(least(grid, seen, row, col + 1, left))
}

pub fn answer(food: usize, grid: &[Vec<usize>]) -> i32 {
    match least(grid, &mut vec![false; grid.len() * grid.len() * (food + 1)], 0, 0, food) {
        NO_ROUTE => -1,
        best => best as i32,
    }
}
