#include "media/fonts.h"
#include "support/program.h"

#include <unistd.h>

static int measure(Fonts *fonts, const char *text)
{
    int width = 0;
    pango_layout_get_size(fonts_lay_out(fonts, (TextSpec){text, 12, .is_bold = false}), &width,
                          NULL);
    return width;
}

static void a_font_outlasts_its_file_and_a_new_one_there_is_seen(void **state)
{
    assert_succeeds("cp '" SOURCE_DIR "/fonts/Andika-Regular.ttf' own.ttf");
    FontRequest request = {.font = "./own.ttf", .language = "en"};
    g_autoptr(Fonts) regular = fonts_new(request, NULL);
    int width = measure(regular, "Maze");
    assert_int_equal(truncate("own.ttf", 0), 0);
    assert_true(measure(regular, "Other words") > width);

    assert_succeeds("cp '" SOURCE_DIR "/fonts/Andika-Bold.ttf' own.ttf");
    g_autoptr(Fonts) bold = fonts_new(request, NULL);
    assert_true(measure(bold, "Maze") > width);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_font_outlasts_its_file_and_a_new_one_there_is_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
