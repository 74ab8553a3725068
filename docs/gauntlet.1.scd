gauntlet(1)

# NAME

gauntlet - solve three route puzzles exactly
