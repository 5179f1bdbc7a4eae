#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Printed IDs depend on these values: add at the end. */
typedef enum {
    LESSON_NONE,
    LESSON_COUNT,
    LESSON_LETTERS,
    LESSON_SPELL,
    LESSON_MULTIPLES,
    LESSON_ADD,
    LESSON_TIMES,
} LessonKind;

enum { LONGEST_WORD = 30, LETTER_BYTES = 32, SPELLING_BYTES = 400 };

#define LEAST_CLUE_SIZE 10.0 /* In points. */

/* A rule that leads along the solution. */
typedef struct {
    LessonKind kind;
    uint32_t first, last; /* Numbers, letters or times tables; `last` is add's highest total. */
    uint32_t step;        /* Of a count, or the number whose multiples are wanted. */
    uint32_t word[LONGEST_WORD]; /* Each letter's character, or a digest of its characters. */
    uint32_t word_length;
    char spelling[SPELLING_BYTES]; /* The word as it is written, with its spaces. */
} Lesson;

bool lesson_parse(const char *text, Lesson *lesson, GError **error);

/* The cells that its solution must have, or 0 where the difficulty decides. */
uint32_t lesson_length(const Lesson *lesson);

/* Whether it asks a sum at each fork, rather than marking every cell. */
bool lesson_asks_sums(const Lesson *lesson);

/* The value at a place in its sequence, which starts again after its length. */
uint32_t lesson_value_at(const Lesson *lesson, uint32_t place);

/* Writes the letter at a place in the sequence of a lesson of letters or spelling. */
void lesson_letter_at(const Lesson *lesson, uint32_t place, char letter[LETTER_BYTES]);

/* How wide a cell's labels are, in multiples of their type size. */
double lesson_cell_ems(const Lesson *lesson);

uint64_t lesson_hash(const Lesson *lesson);
