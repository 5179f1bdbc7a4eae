#pragma once

#include "base/choice.h"
#include "engine/maze/algorithm.h"

/* Every word that a book prints and its author did not write. */
typedef enum {
    PHRASE_LABEL,
    PHRASE_START,
    PHRASE_FINISH,
    PHRASE_ANSWERS,
    PHRASE_ANSWER_ON_PAGE,
    PHRASE_PUZZLE_ON_PAGE,
    PHRASE_CONTENTS,
    PHRASE_CHAPTER,
    PHRASE_RIGHTS,
    PHRASE_ART_CREDIT,
    PHRASE_MAZE_COUNT,
    PHRASE_DRAW_YOUR_OWN,
    PHRASE_NAME,
    PHRASE_DATE,
    PHRASE_VERSION,
    PHRASE_LEVEL,
    PHRASE_FIND_THE_WAY,
    PHRASE_PICK_TWO_PLACES,
    PHRASE_HOW_TO_PLAY,
    PHRASE_HOW_WALLS,
    PHRASE_HOW_LEVELS,
    PHRASE_HOW_ANSWERS,
    PHRASE_HOW_SQUARE, /* The grids stand in the order of GridKind. */
    PHRASE_HOW_HEX,
    PHRASE_HOW_TRIANGLE,
    PHRASE_HOW_CIRCLE,
    PHRASE_HOW_BRICK,
    PHRASE_HOW_OCTAGON,
    PHRASE_HOW_PENTAGON,
    PHRASE_HOW_SHAPE,
    PHRASE_HOW_TUBES,
    PHRASE_HOW_WEAVE,
    PHRASE_HOW_BRAID,
    PHRASE_HOW_CENTER,
    PHRASE_HOW_REVEAL,
    PHRASE_LESSON_COUNT,
    PHRASE_LESSON_COUNT_BY,
    PHRASE_LESSON_LETTERS,
    PHRASE_LESSON_SPELL,
    PHRASE_LESSON_MULTIPLES,
    PHRASE_LESSON_SUMS,
    PHRASE_STEPS_TITLE,
    PHRASE_STEPS_JOINED,
    PHRASE_STEPS_STACK,
    PHRASE_STEPS_SETS,
    PHRASE_STEPS_SOLVED,
    PHRASE_STEPS_RULE, /* One for each algorithm, in its order. */
    PHRASE_COUNT = PHRASE_STEPS_RULE + ALGORITHM_COUNT
} Phrase;

enum { LANGUAGE_COUNT = 7 };

typedef struct {
    char *texts[PHRASE_COUNT];
} Phrases;

/* The name by which a phrase goes in a language's file and in a config's [phrases]. */
const Choice *phrase_choice(unsigned index);

const Choice *language_choice(unsigned index);

Phrases *phrases_load(const char *language, GError **error);

/* Only the instructions, in the fixed wording for which automatic sizes leave room. */
Phrases *phrases_load_reference(const char *language, GError **error);

void phrases_free(Phrases *phrases);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Phrases, phrases_free)
