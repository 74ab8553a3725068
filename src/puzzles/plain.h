/* An instance as plain arrays. */
#ifndef PLAIN_H
#define PLAIN_H

enum { PLAIN_CELLS = 2500 }; /* the most that any contest allows */

struct plain {
    int rows, cols;
    int cells[PLAIN_CELLS]; /* row after row: a number, or a letter's place in the alphabet */
    long long options[4];
};

#endif
