#include "engine/checks.h"

static const char SYMBOLS[] = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

static const Recipe RECIPES[] = {
    {.seed = 1, .size = {40, 50}},
    {.seed = 0, .size = {2, 2}},
    {.seed = (1ULL << SEED_BITS) - 1, .size = {2000000, 2}, .goal = {GOAL_HARDEST, 0}},
    {.seed = 77, .size = {5, 5}, .goal = {GOAL_LENGTH, 200}, .lesson_digest = 9},
    {.seed = 5, .size = {30, 30}, .picture_use = PICTURE_IS_REVEALED, .walls_digest = 32767},
    {.seed = 123456789,
     .grid = GRID_CIRCLE,
     .size = {64, 64},
     .algorithm = ALGORITHM_GROWING_TREE,
     .ends = ENDS_RANDOM,
     .style = STYLE_TUBES,
     .weave = 100,
     .braid = 1,
     .goal = {GOAL_SCORE, 1140},
     .picture_use = PICTURE_SHAPES_MAZE,
     .built_in_digest = 4242},
};

static char *describe(const Recipe *recipe)
{
    return g_strdup_printf(
        "%" G_GUINT64_FORMAT " %d %ux%u %d %d %d %u %u %d %u %d %u %u %u", recipe->seed,
        recipe->grid, recipe->size.columns, recipe->size.rows, recipe->algorithm, recipe->ends,
        recipe->style, recipe->weave, recipe->braid, recipe->goal.kind, recipe->goal.value,
        recipe->picture_use, recipe->built_in_digest, recipe->walls_digest, recipe->lesson_digest);
}

static void assert_reads_as(const char *id, const Recipe *recipe)
{
    Recipe parsed;
    assert_true(maze_id_parse(id, &parsed, NULL));
    g_autofree char *found = describe(&parsed);
    g_autofree char *wanted = describe(recipe);
    assert_string_equal(found, wanted);
}

static void assert_refused(const char *id, const char *part)
{
    Recipe recipe;
    g_autoptr(GError) error = NULL;
    maze_id_parse(id, &recipe, &error);
    assert_contains(error ? error->message : id, part);
}

static GString *spell_without_dashes(const Recipe *recipe)
{
    g_autofree char *id = maze_id_format(recipe);
    GString *bare = g_string_new(id);
    g_string_replace(bare, "-", "", 0);
    return bare;
}

static void an_id_holds_the_whole_recipe_however_it_is_typed(void **state)
{
    for (size_t i = 0; i < G_N_ELEMENTS(RECIPES); i++) {
        g_autofree char *id = maze_id_format(&RECIPES[i]);
        g_autofree char *casual = g_strdelimit(g_ascii_strdown(id, -1), "-", ' ');
        g_autoptr(GString) bare = spell_without_dashes(&RECIPES[i]);
        assert_reads_as(id, &RECIPES[i]);
        assert_reads_as(casual, &RECIPES[i]);
        assert_reads_as(bare->str, &RECIPES[i]);
        assert_int_equal(strspn(bare->str, SYMBOLS), bare->len);
    }
}

static void a_plain_id_is_short(void **state)
{
    g_autofree char *id = maze_id_format(&RECIPES[0]);
    assert_in_range(strlen(id), 1, 20);
}

static void try_slips_at(const char *id, size_t place)
{
    for (const char *symbol = SYMBOLS; *symbol != '\0'; symbol++) {
        g_autoptr(GString) typed = g_string_insert_c(g_string_new(id), (gssize)place, *symbol);
        assert_refused(typed->str, "maze ID");
        if (*symbol != id[place]) {
            assert_refused(g_string_erase(typed, (gssize)place + 1, 1)->str, "wrong or missing");
        }
    }
    g_autoptr(GString) typed = g_string_erase(g_string_new(id), (gssize)place, 1);
    assert_refused(typed->str, "maze ID");
    if (place > 0 && id[place - 1] != id[place]) {
        assert_refused(g_string_insert_c(typed, (gssize)place - 1, id[place])->str, "wrong or");
    }
}

static void a_wrong_extra_missing_or_swapped_character_is_noticed(void **state)
{
    for (size_t i = 0; i < G_N_ELEMENTS(RECIPES); i++) {
        g_autoptr(GString) id = spell_without_dashes(&RECIPES[i]);
        for (size_t place = 0; place < id->len; place++) {
            try_slips_at(id->str, place);
        }
    }
}

static void other_text_is_refused(void **state)
{
    g_autofree char *endless = g_strnfill(1000, 'A');
    assert_refused(endless, "is not a maze ID");
    assert_refused("A0O1-IIII", "other than I and O");
    assert_refused("é", "is not a maze ID");
    assert_refused("", "wrong or missing");
}

static void a_recipe_that_cannot_be_made_is_refused(void **state)
{
    static const Recipe recipes[] = {
        {.size = {1, 9}},
        {.size = {2001, 2000}},
        {.size = {9, 9}, .algorithm = ALGORITHM_COUNT},
        {.size = {9, 9}, .grid = GRID_KIND_COUNT},
        {.size = {9, 8}, .grid = GRID_CIRCLE},
        {.size = {9, 9}, .grid = GRID_TRIANGLE, .weave = 5},
        {.size = {9, 9}, .braid = 101},
        {.size = {999, 999}, .goal = {GOAL_SCORE, 16}},
        {.size = {9, 9}, .grid = GRID_HEX, .picture_use = PICTURE_IS_REVEALED, .walls_digest = 1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(recipes); i++) {
        g_autofree char *id = maze_id_format(&recipes[i]);
        assert_refused(id, "newer mazebook");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(an_id_holds_the_whole_recipe_however_it_is_typed),
        TEST(a_plain_id_is_short),
        TEST(a_wrong_extra_missing_or_swapped_character_is_noticed),
        TEST(other_text_is_refused),
        TEST(a_recipe_that_cannot_be_made_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
