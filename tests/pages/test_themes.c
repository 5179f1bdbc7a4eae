#include "book/book.h"
#include "config/theme_file.h"
#include "media/art_library.h"
#include "media/built_in_shapes.h"
#include "pages/page_scene.h"
#include "support/book.h"
#include "support/program.h"
#include "support/raster.h"
#include "support/shop_rules.h"

static MazebookBook *open_book(const char *words)
{
    g_autoptr(MazebookRequest) request = request_new(words);
    g_autoptr(GError) error = NULL;
    MazebookBook *book = open_with_mazes(request, &error);
    assert_no_error(error);
    return book;
}

static bool meet(Rect one, Rect other)
{
    Rect shared = rect_overlap(one, other);
    return shared.width > 0.01 && shared.height > 0.01;
}

static void assert_pictures_keep_apart(const PageLayout *layout, const Scene *scene,
                                       const ThemeScene *story)
{
    const Figure *figure = layout->figures->pdata[0];
    uint32_t characters = 0;
    for (uint32_t i = 0; i < scene->items->len; i++) {
        const SceneItem *item = scene_item(scene, i);
        if (item->kind != ITEM_PICTURE) {
            continue;
        }
        Rect box = item->picture.box;
        assert_true(rect_overrun(box, figure->spec.box) <= 0);
        bool is_character = box.width > 72;
        characters += is_character && (g_str_equal(item->picture.file, story->hero) ||
                                       g_str_equal(item->picture.file, story->goal));
        assert_true(is_character || !meet(box, figure_bounds(figure)));
        for (uint32_t j = 0; j < i; j++) {
            assert_false(scene_item(scene, j)->kind == ITEM_PICTURE &&
                         meet(box, scene_item(scene, j)->picture.box));
        }
    }
    assert_int_equal(characters, 2);
}

static void every_scene_has_a_large_hero_and_goal_and_decorations_clear_of_the_maze(void **state)
{
    unsigned themes = 0;
    for (; theme_choice(themes) != NULL; themes++) {
        g_autofree char *words = g_strdup_printf(
            "--theme %s --count 10 --difficulty 1..6 --answers none", theme_choice(themes)->name);
        g_autoptr(MazebookBook) book = open_book(words);
        assert_true(book->plan->book->theme.value->scenes.count >= 10);
        for (uint32_t page = 1; page <= 10; page++) {
            g_autoptr(PageLayout) layout =
                page_layout_new(book->plan, book->store, &book->plan->main, page);
            g_autoptr(Scene) scene = page_scene_new(layout, book->assets, NULL);
            assert_pictures_keep_apart(layout, scene, plan_scene(book->plan, page - 1));
        }
    }
    assert_int_equal(count_files(SOURCE_DIR "/templates/themes"), themes);
}

static void every_sentence_fits_in_every_language(void **state)
{
    for (unsigned theme = 0; theme_choice(theme) != NULL; theme++) {
        for (unsigned language = 0; language_choice(language) != NULL; language++) {
            g_autoptr(JsonObject) plan =
                plan_book("--theme %s --language %s --count 10 --per-page 4 --difficulty 1",
                          theme_choice(theme)->name, language_choice(language)->name);
            assert_true(g_str_has_suffix(planned_text(plan, 9, "scene"), "."));
        }
    }
}

static void a_page_prints_its_sentence_and_the_book_credits_the_art(void **state)
{
    build_book("--theme spring --language de --title T --count 2 --front-matter title,copyright");
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    assert_page_says(pdf, 2, "Fluent Emoji");
    assert_page_says(pdf, 3, "Hilf der Biene");
    assert_page_says(pdf, 4, "Hilf dem Schmetterling");

    build_book("--title T --count 1 --copyright 2027");
    assert_succeeds("! pdftotext book.pdf - | grep Fluent");
}

static void themed_books_keep_to_the_shops_rules_in_color_and_in_gray(void **state)
{
    static const char book[] =
        "--theme winter-holidays --title T --cover yes --printer kdp --pages 24 --per-page 2";
    build_book("%s --stock premium", book);
    assert_no_fault(shop_fault_in_marks("book.pdf", false));
    assert_no_fault(shop_fault_in_marks("book-cover.pdf", false));
    build_book("%s", book);
    assert_no_fault(shop_fault_in_marks("book.pdf", true));
    assert_succeeds("test $(pdfimages -list book.pdf | wc -l) = 2");
}

static void in_gray_a_picture_is_an_outline_to_color(void **state)
{
    g_autoptr(Picture) apple = picture_load(art_path("red-apple"), PICTURE_GRAY, NULL);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 200, 200);
    cairo_t *cr = cairo_create(image);
    picture_draw(apple, cr, (Rect){0, 0, 200, 200}, WHITE);
    const uint32_t *row =
        (const uint32_t *)(void *)cairo_image_surface_get_data(image) + (size_t)120 * 200;
    uint32_t black = 0;
    uint32_t white = 0;
    for (int x = 0; x < 200; x++) {
        black += row[x] == 0xff000000;
        white += row[x] == 0xffffffff;
    }
    assert_in_range(black, 2, 12);
    assert_in_range(white, 120, 190);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
}

static void markers_take_turns_and_the_hero_faces_the_maze(void **state)
{
    g_autoptr(MazebookBook) book =
        open_book("--count 3 --start-image dog,rocket --finish-image bone --wall-color red");
    for (uint32_t page = 1; page <= 3; page++) {
        g_autoptr(PageLayout) layout =
            page_layout_new(book->plan, book->store, &book->plan->main, page);
        g_autoptr(Scene) scene = page_scene_new(layout, book->assets, NULL);
        uint32_t first = 0;
        while (scene_item(scene, first)->kind != ITEM_PICTURE) {
            first++;
        }
        assert_string_equal(scene_item(scene, first)->picture.file,
                            art_path(page == 2 ? "rocket" : "dog"));
        assert_int_equal(scene_item(scene, first)->picture.is_mirrored, page != 2);
        assert_float_equal(scene->palette.colors[ROLE_WALL].red, 1, 0);
    }
}

static void frames_take_turns_page_by_page(void **state)
{
    write_file("a.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 "
                        "0h9v1H0z' fill='red'/></svg>");
    write_file("b.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M0 "
                        "0h9v1H0z' fill='blue'/></svg>");
    build_book("--count 6 --per-page 2 --frame a.svg,b.svg");
    g_autoptr(Pdf) pdf = pages_open("book.pdf");
    for (uint32_t page = 1; page <= 3; page++) {
        g_autoptr(Raster) raster = raster_of_page(pdf, page, 36);
        assert_int_equal(raster_at(raster, (Point){300, 60}).red, page == 2 ? 0 : 255);
    }
}

static void the_library_is_listed_and_a_wrong_name_gets_a_suggestion(void **state)
{
    assert_succeeds(
        "test $(mazebook list pictures | wc -l) -gt 1500 && mazebook list themes | grep ^ocean");
    assert_refused("--start-image dolphn", "did you mean \"dolphin\"");
    assert_refused("--theme ocaen", "did you mean \"ocean\"");
    for (unsigned i = 0; built_in_shape_choice(i) != NULL; i++) {
        assert_non_null(art_path(built_in_shape_choice(i)->name));
    }
    build_book("--count 1 --shape penguin");
}

static void a_theme_of_ones_own_works_and_its_faults_have_their_lines(void **state)
{
    write_file("own.ini", "\xef\xbb\xbfSky Colour: ivory\r\n[Scene]\r\nhero = Cat\r\ngoal = "
                          "yarn\r\nen = Go, cat!\r\n");
    g_autoptr(JsonObject) plan = plan_book("--theme own.ini");
    assert_string_equal(planned_text(plan, 0, "scene"), "Go, cat!");
    assert_refused("--theme own.ini --language fr", "no sentence in French");
    assert_refused("--theme own.ini --start-image dog", "choose the markers itself");
    write_file("bad.ini", "[scene]\nhero = cat\ngoal = yarm\n");
    assert_refused("--theme bad.ini", "bad.ini:3: unknown picture");
    write_file("dark.ini", "sky-color = navy\n[scene]\nhero = cat\ngoal = yarn\nen = Go.\n");
    assert_refused("--theme dark.ini", "choose a paler one");
    write_file("empty.ini", "");
    assert_refused("--theme empty.ini", "no scene");
}

static void neighbours_in_a_class_get_different_scenes(void **state)
{
    write_file("class.csv", "name\nAda\nBen\nCai\nDov\nEva\nFay\nGus\nHal\n");
    g_autoptr(JsonObject) plan = plan_book("--theme ocean --roster class.csv");
    for (uint32_t i = 0; i < 8 * 8; i++) {
        assert_int_equal(
            g_str_equal(planned_text(plan, i / 8, "scene"), planned_text(plan, i % 8, "scene")),
            i / 8 == i % 8);
    }
}

static void a_theme_suits_any_count_on_a_page(void **state)
{
    for (int count = 2; count <= 16; count += 2) {
        json_object_unref(plan_book(
            "--theme vehicles --language pt --paper 7x10in --count 10 --per-page %d", count));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_theme_suits_any_count_on_a_page),
        TEST(neighbours_in_a_class_get_different_scenes),
        TEST(every_scene_has_a_large_hero_and_goal_and_decorations_clear_of_the_maze),
        TEST(every_sentence_fits_in_every_language),
        TEST(a_page_prints_its_sentence_and_the_book_credits_the_art),
        TEST(themed_books_keep_to_the_shops_rules_in_color_and_in_gray),
        TEST(in_gray_a_picture_is_an_outline_to_color),
        TEST(markers_take_turns_and_the_hero_faces_the_maze),
        TEST(frames_take_turns_page_by_page),
        TEST(the_library_is_listed_and_a_wrong_name_gets_a_suggestion),
        TEST(a_theme_of_ones_own_works_and_its_faults_have_their_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
