#include "engine/checks.h"

#include "engine/lesson/clues.h"
#include "engine/maze/levels.h"

#include <stdlib.h>

/* A pupil sees the walls and the print, and knows the rule. */
typedef struct {
    const Recipe *recipe;
    const Maze *maze;
    const GArray *clues;
    char **sequence;   /* What to step on, in order; or NULL. */
    uint32_t multiple; /* What to step on the multiples of; or 0. */
} Pupil;

static const char *clue_at(const Pupil *pupil, CellIndex cell, EdgeIndex doorway)
{
    for (uint32_t i = 0; i < pupil->clues->len; i++) {
        const Clue *clue = &g_array_index(pupil->clues, Clue, i);
        if (clue->cell == cell && clue->doorway == doorway) {
            return clue->text;
        }
    }
    return NULL;
}

static unsigned long read_number(const char *text)
{
    return text ? strtoul(text, NULL, 10) : 0;
}

static unsigned long work_out(const char *sum)
{
    char *sign = NULL;
    unsigned long first = strtoul(sum, &sign, 10);
    unsigned long second = read_number(g_utf8_next_char(sign));
    return *sign == '+' ? first + second : first * second;
}

static bool rule_allows(const Pupil *pupil, CellIndex from, Step step, uint32_t place)
{
    const char *print = clue_at(pupil, step.cell, NO_INDEX);
    if (pupil->sequence != NULL) {
        /* Where no way has the lesson's length, the finish is one blank cell further. */
        return g_strcmp0(print, pupil->sequence[MIN(place, g_strv_length(pupil->sequence))]) == 0;
    }
    if (pupil->multiple > 0) {
        return read_number(print) > 0 && read_number(print) % pupil->multiple == 0;
    }
    const char *sum = clue_at(pupil, from, NO_INDEX);
    return sum == NULL || work_out(sum) == read_number(clue_at(pupil, from, step.edge));
}

/* At every cell from the start, the rule must allow one step and no more. */
static void assert_rule_leads_through(const Pupil *pupil, uint32_t fewest_forks)
{
    const Maze *maze = pupil->maze;
    Step at = {maze->start.cell, NO_INDEX};
    assert_of(pupil->recipe, (pupil->sequence == NULL && pupil->multiple == 0) ||
                                 rule_allows(pupil, at.cell, at, 0));
    uint32_t forks = 0;
    uint32_t place = 1;
    for (; at.cell != maze->finish.cell; place++) {
        uint32_t ways = 0;
        uint32_t allowed = 0;
        Step next = at;
        for (uint32_t i = 0; i < graph_degree(&maze->grid->graph, at.cell); i++) {
            Step step = graph_steps(&maze->grid->graph, at.cell)[i];
            bool is_way = maze->open[step.edge] && step.edge != at.edge;
            ways += is_way;
            if (is_way && rule_allows(pupil, at.cell, step, place)) {
                allowed++;
                next = step;
            }
        }
        assert_of(pupil->recipe, allowed == 1);
        forks += ways > 1;
        at = next;
    }
    assert_of(pupil->recipe, forks >= fewest_forks);
    assert_of(pupil->recipe, pupil->sequence == NULL || place >= g_strv_length(pupil->sequence));
}

/* Were only the right way printed on, it could be followed without the rule. */
static void assert_wrong_ways_are_printed(const Pupil *pupil, bool asks_sums)
{
    const Maze *maze = pupil->maze;
    for (CellIndex cell = 0; cell < maze->grid->graph.cell_count; cell++) {
        bool needs_print =
            cell != maze->finish.cell && (!asks_sums || maze_count_exits(maze, cell) > 2);
        assert_of(pupil->recipe, !needs_print || clue_at(pupil, cell, NO_INDEX) != NULL);
    }
}

static void try_lesson(const char *text, const char *sequence, uint32_t multiple)
{
    Lesson lesson;
    assert_true(lesson_parse(text, &lesson, NULL));
    g_auto(GStrv) steps = sequence ? g_strsplit(sequence, " ", -1) : NULL;
    uint32_t length = lesson_length(&lesson);
    for (uint32_t turn = 0; turn < 2 * GRID_KIND_COUNT * ALGORITHM_COUNT; turn++) {
        Recipe recipe = {.seed = turn,
                         .grid = turn % GRID_KIND_COUNT,
                         .algorithm = turn / GRID_KIND_COUNT % ALGORITHM_COUNT,
                         .goal = length ? (Goal){GOAL_LENGTH, length}
                                        : (Goal){GOAL_SCORE, level_score(1 + turn % 3)},
                         .lesson_digest = recipe_digest(lesson_hash(&lesson))};
        assert_of(&recipe, size_for_letter(&recipe));
        g_autoptr(Maze) maze = make(&recipe);
        assert_sound(&recipe, maze);
        g_autoptr(GArray) clues = clues_make(&lesson, maze, recipe.seed);
        Pupil pupil = {&recipe, maze, clues, steps, multiple};
        assert_rule_leads_through(&pupil, length > 0 && length < 10 ? 2 : 3);
        assert_wrong_ways_are_printed(&pupil, lesson_asks_sums(&lesson));
    }
}

static void a_sequence_leads_along_the_solution_alone(void **state)
{
    try_lesson("count 1..5", "1 2 3 4 5", 0);
    try_lesson("count 1..20", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20", 0);
    try_lesson("count 50..0 by 5", "50 45 40 35 30 25 20 15 10 5 0", 0);
    try_lesson("letters a..m", "a b c d e f g h i j k l m", 0);
    try_lesson("spell BUTTERFLY", "B U T T E R F L Y B U T T E R F L Y", 0);
    try_lesson("spell ÑOÑO", "Ñ O Ñ O Ñ O Ñ O Ñ O Ñ O", 0);
}

static void multiples_lead_along_the_solution_alone(void **state)
{
    try_lesson("multiples 2", NULL, 2);
    try_lesson("multiples of 7", NULL, 7);
}

static void sums_lead_along_the_solution_alone(void **state)
{
    static const char *const texts[] = {"add 5", "add 20", "add 1000", "times 1", "times 2..9"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        try_lesson(texts[i], NULL, 0);
    }
}

static void an_unsearched_lesson_has_its_forks_too(void **state)
{
    Lesson lesson;
    assert_true(lesson_parse("add 20", &lesson, NULL));
    for (Recipe recipe = {.size = {5, 5}, .lesson_digest = 1}; recipe.seed < 40; recipe.seed++) {
        g_autoptr(Maze) maze = make(&recipe);
        g_autoptr(GArray) clues = clues_make(&lesson, maze, recipe.seed);
        assert_rule_leads_through(&(Pupil){&recipe, maze, clues, NULL, 0}, 3);
    }
}

static void a_lesson_that_cannot_work_is_refused(void **state)
{
    static const char *const cases[][2] = {
        {"count 1..3", "has 3 steps"},       {"count 1..500", "has 500 steps"},
        {"count 1..20 by 0", "write a"},     {"count 1..20 by 2", "never lands on 20"},
        {"letters A..z", "in one case"},     {"letters", "in one case"},
        {"spell AAA", "not all alike"},      {"spell R2D2", "letters"},
        {"multiples 1", "from 2 to 50"},     {"add 4", "from 5 to 1000"},
        {"times 9..2", "from 1 to 20"},      {"times 99999999999", "from 1 to 20"},
        {"counting 1..9", "unknown lesson"}, {"", "unknown lesson"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Lesson lesson;
        g_autoptr(GError) error = NULL;
        assert_false(lesson_parse(cases[i][0], &lesson, &error));
        assert_contains(error->message, cases[i][1]);
    }
}

static void a_letter_is_what_a_reader_sees_as_one(void **state)
{
    static const struct {
        const char *text;
        uint32_t length;
        const char *second;
    } words[] = {{"spell किताब", 3, "ता"}, {"spell नमस्ते", 3, "म"},    {"spell พระอาทิตย์", 8, "ร"},
                 {"spell แม่น้ำ", 3, "ม่"},   {"spell o'clock", 6, "c"}, {"spell T-rex", 4, "r"}};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        Lesson lesson;
        assert_true(lesson_parse(words[i].text, &lesson, NULL));
        assert_int_equal(lesson.word_length, words[i].length);
        char letter[LETTER_BYTES];
        lesson_letter_at(&lesson, 1, letter);
        assert_string_equal(letter, words[i].second);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_letter_is_what_a_reader_sees_as_one),
        TEST(a_sequence_leads_along_the_solution_alone),
        TEST(multiples_lead_along_the_solution_alone),
        TEST(sums_lead_along_the_solution_alone),
        TEST(an_unsearched_lesson_has_its_forks_too),
        TEST(a_lesson_that_cannot_work_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
