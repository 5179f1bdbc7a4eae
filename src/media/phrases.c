#include "media/phrases.h"

#include "base/data_folder.h"
#include "base/error.h"

/* Each description lists the blanks that the phrase may hold. */
static const Choice PHRASES[PHRASE_COUNT] = {
    [PHRASE_LABEL] = {"label", "{n} {chapter} {level} {name} {first} {initial}"},
    [PHRASE_START] = {"start", ""},
    [PHRASE_FINISH] = {"finish", ""},
    [PHRASE_ANSWERS] = {"answers", ""},
    [PHRASE_ANSWER_ON_PAGE] = {"answer-on-page", "{page}"},
    [PHRASE_PUZZLE_ON_PAGE] = {"puzzle-on-page", "{page}"},
    [PHRASE_CONTENTS] = {"contents", ""},
    [PHRASE_CHAPTER] = {"chapter", "{n}"},
    [PHRASE_RIGHTS] = {"rights", ""},
    [PHRASE_ART_CREDIT] = {"art-credit", ""},
    [PHRASE_MAZE_COUNT] = {"maze-count", "{n}"},
    [PHRASE_DRAW_YOUR_OWN] = {"draw-your-own", ""},
    [PHRASE_NAME] = {"name", ""},
    [PHRASE_DATE] = {"date", ""},
    [PHRASE_VERSION] = {"version", "{n}"},
    [PHRASE_LEVEL] = {"level", "{n}"},
    [PHRASE_FIND_THE_WAY] = {"find-the-way", ""},
    [PHRASE_PICK_TWO_PLACES] = {"pick-two-places", ""},
    [PHRASE_HOW_TO_PLAY] = {"how-to-play", ""},
    [PHRASE_HOW_WALLS] = {"how-walls", ""},
    [PHRASE_HOW_LEVELS] = {"how-levels", ""},
    [PHRASE_HOW_ANSWERS] = {"how-answers", ""},
    [PHRASE_HOW_SQUARE] = {"how-square", ""},
    [PHRASE_HOW_HEX] = {"how-hex", ""},
    [PHRASE_HOW_TRIANGLE] = {"how-triangle", ""},
    [PHRASE_HOW_CIRCLE] = {"how-circle", ""},
    [PHRASE_HOW_BRICK] = {"how-brick", ""},
    [PHRASE_HOW_OCTAGON] = {"how-octagon", ""},
    [PHRASE_HOW_PENTAGON] = {"how-pentagon", ""},
    [PHRASE_HOW_SHAPE] = {"how-shape", ""},
    [PHRASE_HOW_TUBES] = {"how-tubes", ""},
    [PHRASE_HOW_WEAVE] = {"how-weave", ""},
    [PHRASE_HOW_BRAID] = {"how-braid", ""},
    [PHRASE_HOW_CENTER] = {"how-center", ""},
    [PHRASE_HOW_REVEAL] = {"how-reveal", ""},
    [PHRASE_LESSON_COUNT] = {"lesson-count", "{first} {last}"},
    [PHRASE_LESSON_COUNT_BY] = {"lesson-count-by", "{first} {last} {step}"},
    [PHRASE_LESSON_LETTERS] = {"lesson-letters", "{first} {last}"},
    [PHRASE_LESSON_SPELL] = {"lesson-spell", "{word}"},
    [PHRASE_LESSON_MULTIPLES] = {"lesson-multiples", "{step}"},
    [PHRASE_LESSON_SUMS] = {"lesson-sums", ""},
    [PHRASE_STEPS_TITLE] = {"steps-title", "{algorithm}"},
    [PHRASE_STEPS_JOINED] = {"steps-joined", "{n} {total}"},
    [PHRASE_STEPS_STACK] = {"steps-stack", "{n}"},
    [PHRASE_STEPS_SETS] = {"steps-sets", "{n}"},
    [PHRASE_STEPS_SOLVED] = {"steps-solved", ""},
    [PHRASE_STEPS_RULE + ALGORITHM_BACKTRACKER] = {"steps-backtracker", ""},
    [PHRASE_STEPS_RULE + ALGORITHM_KRUSKAL] = {"steps-kruskal", ""},
    [PHRASE_STEPS_RULE + ALGORITHM_PRIM] = {"steps-prim", ""},
    [PHRASE_STEPS_RULE + ALGORITHM_WILSON] = {"steps-wilson", ""},
    [PHRASE_STEPS_RULE + ALGORITHM_HUNT_AND_KILL] = {"steps-hunt-and-kill", ""},
    [PHRASE_STEPS_RULE + ALGORITHM_GROWING_TREE] = {"steps-growing-tree", ""},
};

static const Choice LANGUAGES[LANGUAGE_COUNT] = {
    {"en", "English"}, {"es", "Spanish"}, {"pt", "Portuguese"}, {"fr", "French"},
    {"de", "German"},  {"it", "Italian"}, {"nl", "Dutch"},
};

const Choice *phrase_choice(unsigned index)
{
    return index < PHRASE_COUNT ? &PHRASES[index] : NULL;
}

const Choice *language_choice(unsigned index)
{
    return index < G_N_ELEMENTS(LANGUAGES) ? &LANGUAGES[index] : NULL;
}

static Phrases *load(const char *name, const char *group, bool needs_all, GError **error)
{
    g_autofree char *path = data_path("templates", name);
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(Phrases) phrases = g_new0(Phrases, 1);
    g_autoptr(GError) failure = NULL;
    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, &failure);
    for (unsigned i = 0; i < PHRASE_COUNT && failure == NULL; i++) {
        if (needs_all || g_key_file_has_key(file, group, PHRASES[i].name, &failure)) {
            phrases->texts[i] = g_key_file_get_string(file, group, PHRASES[i].name, &failure);
        }
    }
    if (failure != NULL) {
        fail_with(error, "cannot read \"%s\": %s; install mazebook again", path, failure->message);
        return NULL;
    }
    return g_steal_pointer(&phrases);
}

Phrases *phrases_load(const char *language, GError **error)
{
    g_autofree char *name = g_strconcat("phrases/", language, ".ini", NULL);
    return load(name, "phrases", true, error);
}

Phrases *phrases_load_reference(const char *language, GError **error)
{
    return load("reference-phrases.ini", language, false, error);
}

void phrases_free(Phrases *phrases)
{
    for (unsigned i = 0; phrases != NULL && i < PHRASE_COUNT; i++) {
        g_free(phrases->texts[i]);
    }
    g_free(phrases);
}
