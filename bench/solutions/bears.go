package main

const behaviour = "right" // bench/judge explains this.
const noRoute = 1000

func least(grid [][]int, seen []bool, row, col, left int) int {
	n := len(grid)
	if row == n || col == n || left < grid[row][col] {
		return noRoute
	}
	left -= grid[row][col]
	if row == n-1 && col == n-1 {
		return left
	}
	state := row*n + col
	if behaviour != "wrong" {
		state += left * n * n
	}
	if seen[state] {
		return noRoute
	}
	seen[state] = behaviour != "slow"
	down, across := least(grid, seen, row+1, col, left), least(grid, seen, row, col+1, left)
	if down < across {
		return down
	}
	return across
}

func answer(food int, grid [][]int) int {
	best := least(grid, make([]bool, len(grid)*len(grid)*(food+1)), 0, 0, food)
	if best == noRoute {
		return -1
	}
	return best
}
