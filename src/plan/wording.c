#include "plan/wording.h"

#include "base/fill_in.h"

#include <string.h>

static char *initial_of(const char *name)
{
    const char *end = *name ? g_utf8_next_char(name) : name;
    while (g_unichar_ismark(g_utf8_get_char(end))) {
        end = g_utf8_next_char(end);
    }
    g_autofree char *letter = g_strndup(name, (size_t)(end - name));
    char capital[8] = {0};
    g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(letter)), capital);
    return g_strconcat(capital, *letter ? g_utf8_next_char(letter) : "", NULL);
}

char *wording_fill(const Plan *plan, const char *text, const PlannedMaze *maze, uint32_t level)
{
    const char *chapter = plan->chapters[maze->chapter].name;
    const char *pupil = plan->sets[maze->set].pupil;
    const char *name = pupil ? pupil : "";
    g_autofree char *first = g_strndup(name, strcspn(name, " "));
    g_autofree char *initial = initial_of(name);
    g_autofree char *number = g_strdup_printf("%u", maze->number);
    g_autofree char *level_text = g_strdup_printf("%u", level);
    return fill_in(text, (Blank[]){{"n", number},
                                   {"chapter", chapter ? chapter : ""},
                                   {"level", level_text},
                                   {"name", name},
                                   {"first", first},
                                   {"initial", initial},
                                   {NULL, NULL}});
}

char *wording_label(const Plan *plan, const PlannedMaze *maze, uint32_t level)
{
    const char *label = plan->chapters[maze->chapter].settings->label.value;
    return wording_fill(plan, label ? label : plan_phrase(plan, PHRASE_LABEL), maze, level);
}

char *wording_set_name(const Plan *plan, const MazeSet *set)
{
    return set->version > 0 ? fill_in_number(plan_phrase(plan, PHRASE_VERSION), "n", set->version)
                            : g_strdup(set->pupil);
}

char *wording_key_label(const Plan *plan, const PlannedMaze *maze, uint32_t level)
{
    g_autofree char *owner = wording_set_name(plan, &plan->sets[maze->set]);
    if (owner != NULL && plan->maze_count == plan->set_count) {
        return g_steal_pointer(&owner);
    }
    g_autofree char *label = wording_label(plan, maze, level);
    return owner == NULL || strstr(label, owner) != NULL ? g_steal_pointer(&label)
                                                         : g_strconcat(owner, " · ", label, NULL);
}

static char *spell_value(const Lesson *lesson, uint32_t value)
{
    return lesson->kind == LESSON_LETTERS ? g_ucs4_to_utf8(&value, 1, NULL, NULL, NULL)
                                          : g_strdup_printf("%u", value);
}

char *wording_lesson_rule(const Phrases *phrases, const Lesson *lesson)
{
    static const Phrase rules[] = {
        [LESSON_COUNT] = PHRASE_LESSON_COUNT, [LESSON_LETTERS] = PHRASE_LESSON_LETTERS,
        [LESSON_SPELL] = PHRASE_LESSON_SPELL, [LESSON_MULTIPLES] = PHRASE_LESSON_MULTIPLES,
        [LESSON_ADD] = PHRASE_LESSON_SUMS,    [LESSON_TIMES] = PHRASE_LESSON_SUMS,
    };
    if (lesson->kind == LESSON_NONE) {
        return NULL;
    }
    bool skips = lesson->kind == LESSON_COUNT && lesson->step > 1;
    g_autofree char *first = spell_value(lesson, lesson->first);
    g_autofree char *last = spell_value(lesson, lesson->last);
    g_autofree char *step = g_strdup_printf("%u", lesson->step);

    return fill_in(phrases->texts[skips ? PHRASE_LESSON_COUNT_BY : rules[lesson->kind]],
                   (Blank[]){{"first", first},
                             {"last", last},
                             {"step", step},
                             {"word", lesson->spelling},
                             {NULL, NULL}});
}

const char *wording_task(const Phrases *phrases, const Settings *chapter)
{
    if (chapter->instructions.value != NULL) {
        return chapter->instructions.value;
    }
    return phrases->texts[chapter->markers.value == MARKERS_NONE ? PHRASE_PICK_TWO_PLACES
                                                                 : PHRASE_FIND_THE_WAY];
}

char *wording_page_instructions(const Phrases *phrases, const Settings *chapter)
{
    g_autofree char *rule = wording_lesson_rule(phrases, &chapter->lesson.value);
    if (chapter->instructions.value != NULL && !chapter->front_matter.value.has[PART_HOW_TO_PLAY]) {
        return g_strjoin(" ", chapter->instructions.value, rule, NULL);
    }
    if (rule != NULL || !chapter->worksheet.value) {
        return g_steal_pointer(&rule);
    }
    bool reveals = chapter->reveal.value.items[0] != NULL;
    bool weaves = MAX(chapter->weave.value.from, chapter->weave.value.to) > 0;
    return g_strjoin(" ", wording_task(phrases, chapter),
                     reveals  ? phrases->texts[PHRASE_HOW_REVEAL]
                     : weaves ? phrases->texts[PHRASE_HOW_WEAVE]
                              : NULL,
                     NULL);
}
