#include "engine/lesson/clues.h"

#include "base/random.h"

enum { MOST_FACTOR = 10, FEWEST_PROBLEMS = 3 };

typedef struct {
    const Lesson *lesson;
    const Maze *maze;
    const Survey *survey;
    Random random;
    uint32_t *values; /* For each visit: its place in the sequence, or the answer that leads in. */
    GArray *clues;
} Writer;

static Clue *add_clue(Writer *writer, CellIndex cell, EdgeIndex doorway)
{
    g_array_append_vals(writer->clues, &(Clue){cell, doorway, ""}, 1);
    return &g_array_index(writer->clues, Clue, writer->clues->len - 1);
}

static void add_number(Writer *writer, CellIndex cell, EdgeIndex doorway, uint32_t number)
{
    Clue *clue = add_clue(writer, cell, doorway);
    g_snprintf(clue->text, sizeof clue->text, "%u", number);
}

/* A branch starts a place or two off, as a child might slip, and then runs on in good order. */
static uint32_t choose_slip(Writer *writer, uint32_t anchor)
{
    const Lesson *lesson = writer->lesson;
    uint32_t length = lesson_length(lesson);
    bool backwards = random_chance(&writer->random, 30) || anchor + 3 >= length;
    uint32_t place =
        backwards && anchor > 0 ? anchor - 1 : anchor + 2 + random_below(&writer->random, 2);
    while (lesson_value_at(lesson, place) == lesson_value_at(lesson, anchor + 1)) {
        place++;
    }
    return place;
}

static void write_sequence(Writer *writer, uint32_t index)
{
    const Visit *visit = &writer->survey->walk->visits[index];
    const Standing *standing = &writer->survey->standings[index];
    if (standing->distance == 0 && standing->anchor >= lesson_length(writer->lesson)) {
        return; /* The one cell more that some grids need. */
    }
    writer->values[index] = standing->distance == 0   ? standing->anchor
                            : standing->distance == 1 ? choose_slip(writer, standing->anchor)
                                                      : writer->values[visit->parent] + 1;
    uint32_t place = writer->values[index];
    if (writer->lesson->kind == LESSON_COUNT) {
        add_number(writer, visit->cell, NO_INDEX, lesson_value_at(writer->lesson, place));
    } else {
        lesson_letter_at(writer->lesson, place, add_clue(writer, visit->cell, NO_INDEX)->text);
    }
}

static void write_multiple(Writer *writer, uint32_t index)
{
    uint32_t step = writer->lesson->step;
    uint32_t distance = writer->survey->standings[index].distance;
    uint32_t number = step * (1 + random_below(&writer->random, 12));
    if (distance == 1 || (distance > 1 && random_chance(&writer->random, 45))) {
        number -= 1 + random_below(&writer->random, step - 1);
    }
    add_number(writer, writer->survey->walk->visits[index].cell, NO_INDEX, number);
}

/* Returns the answer, which differs from `taken`, and the size of a likely slip in *slip. */
static uint32_t ask_sum(Writer *writer, CellIndex cell, uint32_t taken, uint32_t *slip)
{
    const Lesson *lesson = writer->lesson;
    Clue *clue = add_clue(writer, cell, NO_INDEX);
    uint32_t answer = taken;
    while (answer == taken) {
        if (lesson->kind == LESSON_ADD) {
            answer = lesson->last - random_below(&writer->random, lesson->last * 2 / 3);
            uint32_t part = 1 + random_below(&writer->random, answer - 1);
            g_snprintf(clue->text, sizeof clue->text, "%u+%u", part, answer - part);
            *slip = lesson->last > 20 ? 10 : 1;
        } else {
            *slip = lesson->first + random_below(&writer->random, lesson->last - lesson->first + 1);
            uint32_t factor = 2 + random_below(&writer->random, MOST_FACTOR - 1);
            answer = *slip * factor;
            g_snprintf(clue->text, sizeof clue->text, "%u×%u", factor, *slip);
        }
    }
    return answer;
}

static uint32_t choose_wrong_answer(Writer *writer, const uint32_t *used, uint32_t used_count,
                                    uint32_t slip)
{
    const Lesson *lesson = writer->lesson;
    for (uint32_t tries = 0;; tries++) {
        uint32_t error = 1 + random_below(&writer->random, 1 + tries / 3);
        error *= random_chance(&writer->random, 70) ? slip : 1;
        bool is_lower = used[0] > error && random_chance(&writer->random, 50);
        uint32_t answer = is_lower ? used[0] - error : used[0] + error;
        bool is_new = true;
        for (uint32_t i = 0; i < used_count; i++) {
            is_new &= answer != used[i];
        }
        /* A result above any that the lesson asks for would give itself away. */
        bool is_likely = answer <= lesson->last * (lesson->kind == LESSON_ADD ? 1 : MOST_FACTOR);
        if (is_new && (is_likely || tries > 30)) {
            return answer;
        }
    }
}

/* Forks off the solution ask sums too, and one of their ways out has the right answer. */
static void write_fork(Writer *writer, uint32_t index)
{
    const Walk *walk = writer->survey->walk;
    const Graph *graph = &writer->maze->grid->graph;
    CellIndex cell = walk->visits[index].cell;
    uint32_t ways[MOST_SIDES];
    uint32_t count = 0;
    uint32_t right = NO_INDEX;
    for (uint32_t i = 0; i < graph_degree(graph, cell); i++) {
        uint32_t next = walk->visit_of[graph_steps(graph, cell)[i].cell];
        if (walk->visits[next].parent == index) {
            right = writer->survey->standings[next].distance == 0 ? count : right;
            ways[count++] = next;
        }
    }
    if (count < 2 || cell == writer->maze->finish.cell) {
        return;
    }
    right = right == NO_INDEX ? random_below(&writer->random, count) : right;
    uint32_t slip = 0;
    uint32_t used[MOST_SIDES + 2] = {ask_sum(writer, cell, writer->values[index], &slip),
                                     writer->values[index]};
    for (uint32_t i = 0; i < count; i++) {
        used[i + 2] = i == right ? used[0] : choose_wrong_answer(writer, used, i + 2, slip);
        writer->values[ways[i]] = used[i + 2];
        add_number(writer, cell, walk->visits[ways[i]].edge, used[i + 2]);
    }
}

GArray *clues_make(const Lesson *lesson, const Maze *maze, uint64_t seed)
{
    g_autoptr(Survey) survey = survey_new(maze);
    survey_update(survey, maze);
    g_autofree uint32_t *values = g_new0(uint32_t, survey->walk->count);
    Writer writer = {.lesson = lesson,
                     .maze = maze,
                     .survey = survey,
                     .random = {hash_number(seed, lesson_hash(lesson))},
                     .values = values,
                     .clues = g_array_new(false, false, sizeof(Clue))};
    void (*write)(Writer *, uint32_t) = lesson_asks_sums(lesson)           ? write_fork
                                        : lesson->kind == LESSON_MULTIPLES ? write_multiple
                                                                           : write_sequence;
    for (uint32_t i = 0; i < survey->walk->count; i++) {
        write(&writer, i);
    }
    return writer.clues;
}

bool clues_would_ask_enough(const Survey *survey, const Maze *maze)
{
    const Walk *walk = survey->walk;
    g_autofree uint8_t *ways_on = g_new0(uint8_t, walk->count);
    uint32_t problems = 0;
    for (uint32_t i = 1; i < walk->count; i++) {
        uint32_t fork = walk->visits[i].parent;
        problems += ++ways_on[fork] == 2 && walk->visits[fork].cell != maze->finish.cell;
    }
    return problems >= FEWEST_PROBLEMS && survey_count_forks(survey) > 0;
}

bool clues_mark_cell(const GArray *clues, CellIndex cell)
{
    for (uint32_t i = 0; i < clues->len; i++) {
        if (g_array_index(clues, Clue, i).cell == cell) {
            return true;
        }
    }
    return false;
}
