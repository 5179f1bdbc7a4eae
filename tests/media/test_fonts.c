#include "support/test.h"

#include "media/fonts.h"

#include <mazebook/error.h>

static Fonts *open_font(const char *font, GError **error)
{
    return fonts_new((FontRequest){.font = font, .language = "en"}, error);
}

static void assert_font_is_refused(const char *font, const char *part)
{
    g_autoptr(GError) error = NULL;
    assert_null(open_font(font, &error));
    assert_true(g_error_matches(error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_INPUT));
    assert_contains(error->message, font);
    assert_contains(error->message, part);
}

static void no_other_font_stands_in_for_a_missing_one(void **state)
{
    write_file("notes.ttf", "not a font");
    assert_font_is_refused("No Such Family", "is not installed");
    assert_font_is_refused("notes.ttf", "is not a font file");
    assert_font_is_refused("fonts/missing.otf", "is not a font file");
}

static int measure(Fonts *fonts, bool bold)
{
    int width = 0;
    pango_layout_get_size(
        fonts_lay_out(fonts, (TextSpec){"Mazes for Rainy Days", 12, .is_bold = bold}), &width,
        NULL);
    return width;
}

static void a_font_file_takes_the_place_of_the_bundled_font(void **state)
{
    g_autoptr(Fonts) bundled = open_font(NULL, NULL);
    g_autoptr(Fonts) given = open_font(SOURCE_DIR "/fonts/Andika-Bold.ttf", NULL);
    assert_true(measure(bundled, true) > measure(bundled, false));
    assert_int_equal(measure(given, false), measure(bundled, true));
}

static void a_character_that_no_font_has_is_named(void **state)
{
    g_autoptr(Fonts) fonts = open_font(NULL, NULL);
    g_autoptr(GError) error = NULL;
    assert_true(fonts_admit(fonts, "Zoë Nguyễn\nЖеня", NULL));
    assert_false(fonts_admit(fonts, "Ana\nBo \U000ABCDE", &error)); /* In an unassigned plane. */
    assert_contains(error->message, "(U+ABCDE)");
    assert_contains(error->message, "install a font");
}

static void the_system_lends_other_scripts_and_moves_no_text(void **state)
{
    g_autoptr(Fonts) fonts = open_font(NULL, NULL);
    g_autoptr(GError) error = NULL;
    int width = measure(fonts, false);
    fonts_admit(fonts, "ليلى", &error);
    assert_no_error(error);
    g_autofree char *fallbacks = fonts_list_fallbacks(fonts);
    assert_non_null(fallbacks);
    assert_int_equal(measure(fonts, false), width);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(no_other_font_stands_in_for_a_missing_one),
        TEST(a_font_file_takes_the_place_of_the_bundled_font),
        TEST(a_character_that_no_font_has_is_named),
        TEST(the_system_lends_other_scripts_and_moves_no_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
