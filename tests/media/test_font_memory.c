/* LeakSanitizer is blind to Fontconfig's memory, so this asks malloc. */
#include "support/test.h"

#include "media/fonts.h"

#include <malloc.h>

enum { ROUNDS = 200, MOST_BYTES_A_ROUND = 2000 }; /* A config that is kept takes 7,000. */

static void fonts_give_back_their_memory(void **state)
{
    const FontRequest request = {.language = "en"};
    /* Setting some text lets Pango finish what it loads only once. */
    g_autoptr(Fonts) first = fonts_new(request, NULL);
    assert_int_equal(
        pango_layout_get_line_count(fonts_lay_out(first, (TextSpec){"A", 12, .is_bold = false})),
        1);

    size_t before = mallinfo2().uordblks;
    for (unsigned i = 0; i < ROUNDS; i++) {
        fonts_free(fonts_new(request, NULL));
    }
    assert_in_range(mallinfo2().uordblks, 0, before + (size_t)ROUNDS * MOST_BYTES_A_ROUND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(fonts_give_back_their_memory)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
