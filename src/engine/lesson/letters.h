#pragma once

/* A letter is what a reader sees as one: a character with its marks, or a joined cluster. Mazes
 * depend on the count, so the rule is ours and does not move with a library's. */

#include <stdbool.h>
#include <stddef.h>

/* Skips spaces, hyphens and apostrophes, which a word may have but no cell shows. */
const char *letters_skip_gaps(const char *text);

/* The length in bytes of the letter that text starts with, or 0. */
size_t letters_measure_first(const char *text);
