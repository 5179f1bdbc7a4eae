#pragma once

#include "base/random.h"
#include "engine/maze/walk.h"

/* Printed IDs hold these values: add at the end. */
typedef enum { ENDS_OPPOSITE, ENDS_LONGEST, ENDS_CENTER, ENDS_RANDOM, ENDS_KIND_COUNT } EndsKind;

const Choice *ends_choice(unsigned index);

/* Sets the start and finish of a carved maze. They are different cells, and never crossings. */
void ends_place(Maze *maze, EndsKind kind, Random *random);

/* The same for ENDS_LONGEST, with a walk to work in. */
void ends_place_longest(Maze *maze, Walk *walk);
