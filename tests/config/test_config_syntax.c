#include "config/config_loader.h"
#include "config/loading.h"

static void files_are_read_as_people_save_and_type_them(void **state)
{
    static const char *const texts[] = {
        "title = Rain\n[chapter One]\nper-page = 4\n",
        "\xef\xbb\xbftitle = Rain\r\n[chapter One]\r\nper-page = 4",
        "title = Rain\r[chapter One]\rper-page = 4\r",
        "[BOOK]\nTITLE: Rain\n[Chapter: One]\nPer Page: 4\n",
        "\ttitle\u00a0=\u00a0Rain \n  [ chapter   One ]\n\tper_page\t=\t4\t\n",
        "title = “Rain” # wet\n[chapter \"One\"] ; first\nperPage = '4' ; a page\n",
        "# one\n; two\n\ntitle=‘Rain’\n[chapter “One”]\nper–page=4 # four\n[book]\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Config) config = load(texts[i], NULL);
        assert_string_equal(config->book.title.value, "Rain");
        assert_int_equal(config->chapter_count, 1);
        assert_string_equal(config->chapters[0].name, "One");
        assert_int_equal(config->chapters[0].settings.per_page.value.count, 4);
    }
}

static void text_keeps_every_character(void **state)
{
    static const char *const titles[][2] = {
        {"Maze #1: Cats & Dogs", "Maze #1: Cats & Dogs"},
        {"Up ; Down, a = b", "Up ; Down, a = b"},
        {"\"Maze # 1\" # the first", "Maze # 1"},
        {"\"Cats\" and \"Dogs\"", "\"Cats\" and \"Dogs\""},
        {"“Say “hi” now”", "Say “hi” now"},
        {"\"A 6\\\" Maze\"", "A 6\" Maze"},
        {"\"A 6\" Maze\"", "A 6\" Maze"},
        {"'Tis Ana's", "'Tis Ana's"},
        {"'Ana's Mazes'", "Ana's Mazes"},
        {"'The Kids' Mazes'", "The Kids' Mazes"},
        {"\"Go\", She Said", "\"Go\", She Said"},
        {"\"Hi\" #1", "\"Hi\" #1"},
        {"One\\nTwo\\\\n\\d", "One\nTwo\\n\\d"},
        {"<b>%s</b> {n} ../", "<b>%s</b> {n} ../"},
        {"#1", "#1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(titles); i++) {
        g_autofree char *text = g_strconcat("title = ", titles[i][0], NULL);
        g_autoptr(Config) config = load(text, NULL);
        assert_string_equal(config->book.title.value, titles[i][1]);
    }
}

static void a_flag_keeps_its_quotes_and_comment_marks(void **state)
{
    g_autoptr(Config) config = load(NULL, "title=\"A\" # b\\nc");
    assert_string_equal(config->book.title.value, "\"A\" # b\nc");
    assert_refused(NULL, "title=caf\xe9", "--title: the value is not UTF-8");
}

static void long_names_and_texts_are_kept_whole(void **state)
{
    g_autofree char *words = g_strnfill(2000, 'a');
    g_autofree char *text =
        g_strdup_printf("title = %s\n[chapter %.100s]\n[chapter [B] and # 2]", words, words);
    g_autoptr(Config) config = load(text, NULL);
    assert_string_equal(config->book.title.value, words);
    assert_int_equal(strlen(config->chapters[0].name), 100);
    assert_string_equal(config->chapters[1].name, "[B] and # 2");
}

static void unclear_lines_are_refused_with_their_cause(void **state)
{
    static const char *const cases[][2] = {
        {"count = 1\ncount = 2", "kids.ini:2: count is given twice, here and at kids.ini:1"},
        {"\nalgoritm = prim", ":2: unknown setting \"algoritm\"; did you mean \"algorithm\"?"},
        {"flavor = mint", "mazebook list settings"},
        {"[chaptre One]\ncount = 1", "did you mean [chapter One]?"},
        {"[Warm-up]", "[chapter Warm-up]"},
        {"[chapter]", "has no name"},
        {"[chapter One\ncount = 1", "ends with \"]\""},
        {"[chapter A]\npaper = a4", ":2: paper is a setting of the whole book"},
        {"[chapter Été]\n[chapter éTÉ]", ":2: two chapters are named"},
        {"title = Maze # 1", "put the text in quotes"},
        {"title = \"Rain", "never closed"},
        {"title = a\ab", "U+0007"},
        {"count 12", "write name = value"},
        {"count = 12 #many", "a space on both sides"},
        {"count =", "count has no value"},
        {"\r\ntitle = caf\xe9", "kids.ini:2: this is not UTF-8 text"},
        {"[phrases]\nstrat = Go", "did you mean \"start\"?"},
        {"[phrases]\nstart = Go\nStart = On", "given twice"},
        {"[phrases]\ncount = 3", "move it above [phrases]"},
        {"[phrases]\nanswer-on-page = See {n}", "nothing fills in {n} here; choose from {page}"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_refused(cases[i][0], NULL, cases[i][1]);
    }
}

static void every_fault_comes_in_one_run(void **state)
{
    g_autoptr(GError) error = NULL;
    assert_null(try_to_load("margin = 1\nduplex = yes\nweave = 5%\ngrid = triangle\n"
                            "[chapter A]\nalgorithm = kruskall\n[chapter B]",
                            "count=0", &error));
    g_auto(GStrv) lines = g_strsplit(error->message, "\n", -1);
    assert_int_equal(g_strv_length(lines), 5);
    assert_string_equal(lines[1],
                        "kids.ini:6: unknown algorithm \"kruskall\"; did you mean \"kruskal\"?");
}

static void one_slip_gives_one_message(void **state)
{
    assert_refused("printer = kpd\nbleed = yes", NULL, "did you mean \"kdp\"?");
    assert_refused("titel = Rain\nauthor = Me\ncover = yes", NULL, "did you mean \"title\"?");
    assert_refused("grid = triangle\n[chapter A]\ngrid = sqare\nweave = 9%", NULL, "\"square\"");
}

static void a_minor_fault_leaves_a_config_to_plan(void **state)
{
    static const MazebookSetting flags[] = {{"algorithm", "kruskall"}, {"paper", "a44"}};
    for (size_t count = 1; count <= 2; count++) {
        g_autoptr(GError) faults = NULL;
        MazebookRequest request = {.settings = flags, .setting_count = count};
        g_autoptr(Config) config =
            config_load_despite_faults((ConfigSource){.request = &request}, &faults);
        assert_non_null(faults);
        assert_int_equal(config != NULL, count == 1);
    }
}

static void a_missing_or_huge_file_is_refused(void **state)
{
    g_autoptr(GError) error = NULL;
    assert_null(
        config_load((ConfigSource){.request = &(MazebookRequest){.config = "gone.ini"}}, &error));
    assert_contains(error->message, "cannot read the config \"gone.ini\"");
    g_autofree char *text = g_strnfill(1000001, '\n');
    assert_refused(text, NULL, "1 MB");
}

static void phrases_are_laid_over_the_language(void **state)
{
    g_autoptr(Config) config = load("[Phrases]\nAnswer on page = ver {page}", "language=Spanish");
    assert_string_equal(config->phrases->texts[PHRASE_ANSWER_ON_PAGE], "ver {page}");
    assert_string_equal(config->phrases->texts[PHRASE_NAME], "Nombre");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(files_are_read_as_people_save_and_type_them),
        TEST(text_keeps_every_character),
        TEST(a_flag_keeps_its_quotes_and_comment_marks),
        TEST(long_names_and_texts_are_kept_whole),
        TEST(unclear_lines_are_refused_with_their_cause),
        TEST(every_fault_comes_in_one_run),
        TEST(one_slip_gives_one_message),
        TEST(a_minor_fault_leaves_a_config_to_plan),
        TEST(a_missing_or_huge_file_is_refused),
        TEST(phrases_are_laid_over_the_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
