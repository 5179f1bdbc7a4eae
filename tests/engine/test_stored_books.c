/* The configs in stored/ stand for those that people keep. A failure here is mended in the code,
 * never in books.txt. */

#include "book/book.h"
#include "engine/id/maze_id.h"
#include "support/book.h"
#include "support/fingerprint.h"

#include <unistd.h>

static void add_maze(GString *text, const MazebookBook *opened, uint32_t index)
{
    const PlannedMaze *planned = &opened->plan->mazes[index];
    const Lesson *lesson = &plan_chapter_of(opened->plan, index)->settings->lesson.value;
    Recipe recipe = maze_store_recipe(opened->store, index);
    g_autoptr(Maze) maze = maze_store_get(opened->store, index);
    g_autofree char *id = maze_id_format(&recipe);
    g_string_append_printf(text, "%s %u %u ", id, planned->page, planned->answer_page);
    fingerprint_add_maze(text, maze);
    if (lesson->kind != LESSON_NONE) {
        fingerprint_add_clues(text, lesson, maze, recipe.seed);
    }
}

/* Returns the line that books.txt would have for these words today. */
static char *describe_book(const char *words)
{
    g_autoptr(MazebookRequest) request = request_as_typed(words);
    g_autoptr(GError) error = NULL;
    g_autoptr(MazebookBook) opened = open_with_mazes(request, &error);
    if (opened == NULL) {
        return g_strdup_printf("%s: %s", words, error->message);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    for (uint32_t i = 0; i < opened->plan->maze_count; i++) {
        add_maze(text, opened, i);
    }
    g_autofree char *fingerprint = fingerprint_finish(text);
    return g_strdup_printf("%s %u %s", fingerprint, opened->plan->main.pages->len, words);
}

static void stored_configs_keep_their_ids_walls_clues_and_pages(void **state)
{
    assert_int_equal(chdir(SOURCE_DIR "/tests/engine/stored"), 0);
    g_autoptr(GBytes) file = read_file("books.txt");
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(file, NULL), "\n", -1);
    uint32_t same = 0;
    uint32_t changed = 0;
    for (char **line = lines; **line != '\0'; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, " ", 3);
        g_autofree char *today = **line == '#' ? NULL : describe_book(fields[2]);
        if (today != NULL && !g_str_equal(today, *line)) {
            print_error("now: %s\n", today);
            changed++;
        }
        same += g_strcmp0(today, *line) == 0;
    }
    assert_int_equal(changed, 0);
    assert_true(same >= 390);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(stored_configs_keep_their_ids_walls_clues_and_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
