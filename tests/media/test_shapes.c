#include "engine/checks.h"

#include "media/built_in_shapes.h"
#include "media/shapes.h"

#define SVG(body) "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>" body "</svg>"

static Maze *make_in_shape(Shapes *shapes, const char *source, GridKind grid)
{
    g_autoptr(GError) error = NULL;
    Recipe recipe = {.grid = grid,
                     .picture_use = PICTURE_SHAPES_MAZE,
                     .picture = shapes_get(shapes, source, &error)};
    assert_no_error(error);
    assert_true(size_for_letter(&recipe));
    Maze *maze = make(&recipe);
    assert_sound(&recipe, maze);
    return maze;
}

static bool has_hole(const Grid *grid)
{
    bool found = false;
    for (uint32_t i = 0; i < grid->boundary_count; i++) {
        found |= !grid->boundary[i].faces_outside;
    }
    return found;
}

static void every_built_in_shape_is_one_maze_with_its_ends_far_apart(void **state)
{
    g_autoptr(Shapes) shapes = shapes_new();
    for (unsigned i = 0; built_in_shape_choice(i) != NULL; i++) {
        for (GridKind kind = 0; kind < GRID_KIND_COUNT; kind++) {
            g_autoptr(Maze) maze = make_in_shape(shapes, built_in_shape_choice(i)->name, kind);
            const Grid *grid = maze->grid;
            assert_true(point_distance(grid_cell_center(grid, maze->start.cell),
                                       grid_cell_center(grid, maze->finish.cell)) >
                        0.8 * MAX(grid->bounds.width, grid->bounds.height));
        }
    }
}

static void every_built_in_shape_has_its_files_and_its_own_digest(void **state)
{
    unsigned count = 0;
    for (; built_in_shape_choice(count) != NULL; count++) {
        const BuiltInShape *shape = built_in_shape_named(built_in_shape_choice(count)->name);
        assert_ptr_equal(built_in_shape_with_digest(built_in_shape_digest(shape)), shape);
        g_autofree char *drawing = built_in_shape_path(shape, ".svg");
        assert_true(g_file_test(drawing, G_FILE_TEST_IS_REGULAR));
    }
    assert_true(count >= 24);
    assert_int_equal(count_files(SOURCE_DIR "/templates/shapes"), 2 * count);
}

static void letters_are_joined_and_keep_their_holes(void **state)
{
    g_autoptr(Shapes) shapes = shapes_new();
    for (GridKind kind = 0; kind < GRID_KIND_COUNT; kind++) {
        g_autoptr(Maze) with_hole = make_in_shape(shapes, "text:LOL", kind);
        g_autoptr(Maze) without = make_in_shape(shapes, "text:Lili", kind);
        assert_true(has_hole(with_hole->grid));
        assert_false(has_hole(without->grid));
    }
}

static void a_picture_may_be_dark_on_light_or_opaque_on_clear(void **state)
{
    write_file("dark.svg", SVG("<rect width='100' height='100' fill='#ffe'/>"
                               "<circle cx='50' cy='50' r='30' fill='none' stroke='navy' "
                               "stroke-width='20'/>"));
    write_file("opaque.svg", SVG("<circle cx='50' cy='50' r='30' fill='none' stroke='white' "
                                 "stroke-width='20'/>"));
    g_autoptr(Shapes) shapes = shapes_new();
    g_autoptr(Maze) dark = make_in_shape(shapes, "dark.svg", GRID_SQUARE);
    g_autoptr(Maze) opaque = make_in_shape(shapes, "opaque.svg", GRID_SQUARE);
    assert_true(has_hole(dark->grid) && has_hole(opaque->grid));
    uint32_t cells = dark->grid->graph.cell_count;
    assert_in_range(opaque->grid->graph.cell_count, cells * 19 / 20, cells * 21 / 20);
}

static void a_picture_with_nothing_usable_is_refused(void **state)
{
    write_file("empty.svg", SVG(""));
    write_file("thread.svg", SVG("<path d='M5 5H95V95H5' fill='none' stroke='black'/>"));
    g_autofree char *endless = g_strdup_printf("text:%0101d", 0);
    const char *const cases[][2] = {
        {"empty.svg", "nothing usable"}, {"thread.svg", "only thin lines"},
        {"missing.png", "missing.png"},  {"text: ", "nothing to draw"},
        {"text:\U000ABCDE", "U+ABCDE"},  {endless, "100 characters at most"},
    };
    g_autoptr(Shapes) shapes = shapes_new();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(shapes_get(shapes, cases[i][0], &error));
        assert_contains(error->message, cases[i][1]);
    }
}

static void a_folder_gives_its_pictures_in_counting_order(void **state)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    write_file("notes.txt", "");
    write_file("._1.png", "");
    assert_false(shapes_list_folder(".", paths, &error));
    assert_contains(error->message, "has no SVG, PNG, JPEG or WebP");
    write_file("10.svg", "");
    write_file("2.JPG", "");
    assert_true(shapes_list_folder(".", paths, NULL));
    assert_int_equal(paths->len, 2);
    assert_string_equal(paths->pdata[0], "./2.JPG");
}

static void a_disc_is_a_disc_however_it_is_drawn(void **state)
{
    const char *const drawings[] = {
        SVG("<rect x='1' y='1' width='98' height='98' fill='white'/><circle cx='50' cy='50' "
            "r='30'/>"),
        SVG("<rect width='100' height='100'/><circle cx='50' cy='50' r='40' fill='white'/>"),
        SVG("<rect width='100' height='100' fill='white'/><circle cx='50' cy='50' r='40' "
            "fill='#e0e0e0'/>"
            "<circle cx='35' cy='40' r='6'/><circle cx='65' cy='40' r='6'/>"),
        SVG("<circle cx='50' cy='50' r='40' fill='none' stroke='black'/>"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(drawings); i++) {
        write_file("disc.svg", drawings[i]);
        g_autoptr(Shapes) shapes = shapes_new();
        const Silhouette *disc = shapes_get(shapes, "disc.svg", NULL);
        assert_non_null(disc);
        assert_float_equal(disc->width, disc->height, 2);
        assert_float_equal(disc->ink_count / (double)(disc->width * disc->height), G_PI / 4, 0.02);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_disc_is_a_disc_however_it_is_drawn),
        TEST(every_built_in_shape_is_one_maze_with_its_ends_far_apart),
        TEST(every_built_in_shape_has_its_files_and_its_own_digest),
        TEST(letters_are_joined_and_keep_their_holes),
        TEST(a_picture_may_be_dark_on_light_or_opaque_on_clear),
        TEST(a_picture_with_nothing_usable_is_refused),
        TEST(a_folder_gives_its_pictures_in_counting_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
