#include "support/test.h"

#include "media/fonts.h"
#include "media/phrases.h"

#include <string.h>

#define FOLDER SOURCE_DIR "/templates/phrases"

static Phrases *load(unsigned language)
{
    g_autoptr(GError) error = NULL;
    Phrases *phrases = phrases_load(language_choice(language)->name, &error);
    assert_no_error(error);
    return phrases;
}

static void each_file_is_a_language_with_every_phrase_and_no_other(void **state)
{
    unsigned language = 0;
    for (; language_choice(language) != NULL; language++) {
        g_autoptr(Phrases) phrases = load(language);
        for (Phrase phrase = 0; phrase < PHRASE_COUNT; phrase++) {
            assert_string_not_equal(phrases->texts[phrase], "");
        }
        g_autofree char *path = g_strdup_printf(FOLDER "/%s.ini", language_choice(language)->name);
        g_autoptr(GKeyFile) file = g_key_file_new();
        assert_true(g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL));
        g_auto(GStrv) keys = g_key_file_get_keys(file, "phrases", NULL, NULL);
        assert_int_equal(g_strv_length(keys), PHRASE_COUNT);
    }
    assert_int_equal(count_files(FOLDER), language);
}

static void assert_blanks_are_among(const char *text, const char *others)
{
    for (const char *at = strchr(text, '{'); at != NULL; at = strchr(at + 1, '{')) {
        g_autofree char *blank = g_strndup(at, strcspn(at, "}") + 1);
        assert_contains(others, blank);
    }
}

static void a_translation_keeps_the_blanks(void **state)
{
    g_autoptr(Phrases) english = load(0);
    for (unsigned language = 0; language_choice(language) != NULL; language++) {
        g_autoptr(Phrases) phrases = load(language);
        for (Phrase phrase = 0; phrase < PHRASE_COUNT; phrase++) {
            assert_blanks_are_among(phrases->texts[phrase], phrase_choice(phrase)->description);
            assert_blanks_are_among(english->texts[phrase], phrases->texts[phrase]);
        }
    }
}

static void the_bundled_font_prints_every_language(void **state)
{
    g_autoptr(Fonts) fonts = fonts_new((FontRequest){.language = "en"}, NULL);
    for (unsigned language = 0; language_choice(language) != NULL; language++) {
        g_autoptr(Phrases) phrases = load(language);
        for (Phrase phrase = 0; phrase < PHRASE_COUNT; phrase++) {
            assert_true(fonts_admit(fonts, phrases->texts[phrase], NULL));
        }
    }
    assert_null(fonts_list_fallbacks(fonts));
}

static void a_missing_file_is_named(void **state)
{
    g_autoptr(GError) error = NULL;
    assert_null(phrases_load("xx", &error));
    assert_contains(error->message, "xx.ini");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_file_is_a_language_with_every_phrase_and_no_other),
        TEST(a_translation_keeps_the_blanks),
        TEST(the_bundled_font_prints_every_language),
        TEST(a_missing_file_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
