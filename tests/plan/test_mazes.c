/* Which mazes a book gets. An ID stands for its maze. */
#include "book/book.h"
#include "support/book.h"

#include <string.h>

static void assert_same_mazes(JsonObject *one, uint32_t first, JsonObject *other,
                              uint32_t other_first, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        assert_string_equal(planned_text(one, first + i, "id"),
                            planned_text(other, other_first + i, "id"));
    }
}

static void no_maze_comes_twice_even_when_nearly_all_are_used(void **state)
{
    /* A 3x3 grid has 192 mazes. */
    write_file("book.ini", "size = 3x3\nalgorithm = wilson\nends = random\n"
                           "[chapter A]\ncount = 90\n[chapter B]\ncount = 90\n");
    g_autoptr(MazebookRequest) request = request_new("book.ini");
    g_autoptr(MazebookBook) opened = open_with_mazes(request, NULL);
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (uint32_t i = 0; i < opened->plan->maze_count; i++) {
        g_autoptr(Maze) maze = maze_store_get(opened->store, i);
        g_hash_table_add(seen, g_bytes_new(maze->open, maze->grid->graph.edge_count));
    }
    assert_int_equal(g_hash_table_size(seen), 180);
}

static void assert_score_never_falls(const char *settings, uint32_t from, uint32_t to)
{
    g_autoptr(JsonObject) plan = plan_book("%s --difficulty %u..%u", settings, from, to);
    uint32_t count = planned_count(plan);
    assert_int_equal(planned_number(plan, 0, "level"), from);
    assert_int_equal(planned_number(plan, count - 1, "level"), to);
    for (uint32_t i = 1; i < count; i++) {
        assert_in_range(planned_number(plan, i, "score"), planned_number(plan, i - 1, "score"),
                        UINT32_MAX);
    }
}

static void the_score_never_falls_along_a_ramp(void **state)
{
    assert_score_never_falls("--count 20", 1, 10);
    assert_score_never_falls("--count 60 --algorithm kruskal,prim,wilson,backtracker", 2, 4);
    assert_score_never_falls("--count 24 --grid square,hex,triangle,circle --ends center,random", 3,
                             6);
    write_file("book.ini", "count = 18\n[chapter A]\n[chapter B]\nweave = 40%\n"
                           "[chapter C]\nbraid = 30%\ngrid = hex\n");
    assert_score_never_falls("book.ini", 2, 7);
}

static void a_ramp_of_sizes_runs_from_end_to_end_and_lists_take_turns(void **state)
{
    g_autoptr(JsonObject) plan = plan_book("--count 6 --size 5x6..15x21 --algorithm prim,wilson");
    for (uint32_t i = 0; i < 6; i++) {
        assert_int_equal(planned_number(plan, i, "columns"), 5 + 2 * i);
        assert_int_equal(planned_number(plan, i, "rows"), 6 + 3 * i);
        assert_string_equal(planned_text(plan, i, "algorithm"), i % 2 == 0 ? "prim" : "wilson");
    }
}

static void a_total_is_shared_among_the_chapters_without_a_count(void **state)
{
    write_file("book.ini", "count = 9\nsize = 5x5\n[chapter A]\n[chapter B]\ncount = 2\n"
                           "[chapter C]\n");
    g_autoptr(JsonObject) plan = plan_book("book.ini");
    char chapters[10] = "";
    assert_int_equal(planned_count(plan), 9);
    for (uint32_t i = 0; i < 9; i++) {
        chapters[i] = *planned_text(plan, i, "chapter");
    }
    assert_string_equal(chapters, "AAAABBCCC");
}

static void editing_one_chapter_leaves_the_others(void **state)
{
    write_file("book.ini", "difficulty = 3\n[chapter A]\ncount = 3\n[chapter B]\ncount = 4\n");
    g_autoptr(JsonObject) before = plan_book("book.ini");
    write_file("book.ini", "difficulty = 3\n[chapter New]\n[chapter A]\ncount = 2\ngrid = hex\n"
                           "[chapter B]\ncount = 6\n");
    g_autoptr(JsonObject) after = plan_book("book.ini");
    assert_same_mazes(before, 3, after, 3, 4);
    assert_string_not_equal(planned_text(before, 0, "id"), planned_text(after, 1, "id"));
}

static void text_key_colors_and_page_count_move_no_wall(void **state)
{
    static const char *const changes[] = {
        "--answers none",       "--answers-per-page 2", "--solution-color blue",
        "--title T --author A", "--markers words",      "--ids no",
        "--language de",        "--count 160",
    };
    const char *book = "--printer kdp --paper 6x9in --grid square,circle --difficulty any";
    g_autoptr(JsonObject) plain = plan_book("%s --count 24", book);
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(JsonObject) changed = plan_book("%s %s %s", book, changes[i],
                                                  strstr(changes[i], "count") ? "" : "--count 24");
        assert_same_mazes(plain, 0, changed, 0, 24);
    }
    g_autoptr(JsonObject) reseeded = plan_book("%s --count 24 --seed 2", book);
    assert_string_not_equal(planned_text(plain, 0, "id"), planned_text(reseeded, 0, "id"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(no_maze_comes_twice_even_when_nearly_all_are_used),
        TEST(the_score_never_falls_along_a_ramp),
        TEST(a_ramp_of_sizes_runs_from_end_to_end_and_lists_take_turns),
        TEST(a_total_is_shared_among_the_chapters_without_a_count),
        TEST(editing_one_chapter_leaves_the_others),
        TEST(text_key_colors_and_page_count_move_no_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
