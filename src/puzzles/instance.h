/* Making an instance: its options, its cells, and the checks that every route to one shares. */
#pragma once

#include "puzzles/puzzle.h"

/* The index of the option, or -1. */
int gauntlet_find_option(const struct puzzle *puzzle, const char *name);
int gauntlet_required_option(const struct puzzle *puzzle);

/* Reads an option's value from [text, end). An error gets `place`. */
bool gauntlet_parse_setting(struct run *run, const struct puzzle_option *option, const char *text,
                            const char *end, struct place place, struct setting *setting);

/* Fills a table from any byte to the value of the cell that it spells, or NOT_A_CELL. */
enum { NOT_A_CELL = 0xff };
void gauntlet_spell_cells(const struct puzzle *puzzle, uint8_t value_of[256]);

/* An instance with no rows yet, in the narrowest cells that suit the puzzle. */
gauntlet_instance gauntlet_empty_instance(const struct puzzle *puzzle);

/* Refuses a side that is longer than the puzzle allows. */
bool gauntlet_check_side(struct run *run, const struct puzzle *puzzle, int64_t side,
                         struct place place);

/* Lays `overrides` over the instance's own settings, fills in the defaults, and validates.
 * On failure `fault` is the cell to blame, or has row -1. */
bool gauntlet_complete_instance(struct run *run, gauntlet_instance *instance,
                                const struct settings *overrides, struct square *fault);

static inline void release_instance(gauntlet_instance *instance) {
    gauntlet_grid_release(&instance->grid);
}

#define SCOPED_INSTANCE __attribute__((cleanup(release_instance))) gauntlet_instance

static inline void release_solution(struct solution *solution) {
    gauntlet_release(solution->route);
    solution->route = NULL;
}

#define SCOPED_SOLUTION __attribute__((cleanup(release_solution))) struct solution
