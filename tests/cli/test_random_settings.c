#include "support/program.h"

enum { TRIALS = 150, MOST_DRAWS = 8 };

/* Each row is one setting's values, or settings that need each other. No name is in two rows. */
static const char *const ROWS[] = {
    "paper=a4|paper=a5|paper=6x9in|paper=2x3in|paper=20x4in",
    "orientation=landscape",
    "margin=0|margin=5mm|margin=2in",
    "count=2|count=7|pages=8|pages=26",
    "title=A|title=Mazes\nauthor=Zoé\ncopyright=2027|title=A\ncover=yes|title=A\nintro=Go",
    "instructions=Find the way from the start to the finish, and cross no wall.",
    "text-size=7pt|text-size=20pt|text-size=36pt",
    "answers=chapter|answers=back|answers=separate|answers=none",
    "answers-per-page=1|answers-per-page=2x3|answers-per-page=36",
    "ids=no|page-numbers=no|ink=gray",
    "language=de|language=pt",
    "printer=kdp|printer=lulu\nbleed=yes|printer=ingram\nstock=cream",
    "one-sided=yes|booklet=yes",
    "worksheet=yes|versions=3\nduplex=yes|roster=../class.csv",
    "per-page=2|per-page=5|per-page=1x4|per-page=36",
    "algorithm=kruskal,prim|algorithm=wilson|algorithm=hunt-and-kill,growing-tree",
    "grid=hex|grid=triangle|grid=circle|grid=square,circle,hex",
    "size=2|size=2x2|size=2x40|size=9|size=4x4..30x30",
    "difficulty=1|difficulty=2..6|difficulty=any|difficulty=hardest\ncorridor=9mm",
    "wall=0.1pt|wall=3mm",
    "markers=words|markers=dots|markers=pictures|markers=none",
    "ends=longest|ends=center|ends=random",
    "shape=heart|shape=text:Hi|reveal=star|reveal=text:{n}",
    "lesson=count 1..9|lesson=spell CAT|lesson=multiples 3|lesson=add 20|lesson=times 2..9",
    "style=curves|style=tubes",
    "weave=100%|weave=0..40%",
    "braid=100%|braid=30%",
    "label=none|label=Level {level}",
    "frame=../frame.svg",
};

static char *draw_config(uint32_t seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "seed=%u\n", seed);
    int32_t draws = g_rand_int_range(random, 2, MOST_DRAWS + 1);
    for (size_t row = 0; row < G_N_ELEMENTS(ROWS); row++) {
        if (g_rand_int_range(random, 0, G_N_ELEMENTS(ROWS)) < draws) {
            g_auto(GStrv) values = g_strsplit(ROWS[row], "|", -1);
            int32_t choice = g_rand_int_range(random, 0, (int32_t)g_strv_length(values));
            g_string_append_printf(text, "%s\n", values[choice]);
        }
    }
    return g_string_free(g_string_append(text, seed % 4 ? "" : "[chapter A]\n[chapter B]\n"),
                         false);
}

/* Each line has a place, a cause and a way out, and no trace of a number gone wrong. */
static bool is_clear(const char *errors)
{
    return g_regex_match_simple("\\A((a\\.ini:\\d+|mazebook): .+[;,] .+\\n)+\\z", errors, 0, 0) &&
           !g_regex_match_simple("\\b(nan|inf|null|\\d{9,})\\b| -\\d", errors, 0, 0);
}

static void any_settings_give_sound_files_or_a_clear_refusal(void **state)
{
    write_file("class.csv", "name,level\nAna Vale,2\nBo Reed,\n");
    write_file("frame.svg", "<svg viewBox='0 0 85 110'><path d='M0 0h85v9H0z' fill='teal'/></svg>");
    unsigned built = 0;
    for (uint32_t seed = 1; seed <= TRIALS; seed++) {
        g_autofree char *config = draw_config(seed);
        assert_succeeds("rm -rf trial; mkdir trial");
        write_file("trial/a.ini", config);
        g_auto(Outcome) run = run_shell("cd trial && mazebook build -q a.ini &&"
                                        "for file in a.pdf a-*.pdf; do"
                                        "  test $file = 'a-*.pdf' || qpdf --check $file || exit 9;"
                                        "done");
        bool is_sound = run.status == 0 && *run.errors == '\0';
        if (!is_sound && !(run.status == 2 && is_clear(run.errors) && count_files("trial") == 1)) {
            fail_msg("%sgives status %d and:\n%s", config, run.status, run.errors);
        }
        built += is_sound;
    }
    assert_in_range(built, TRIALS / 3, TRIALS - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(any_settings_give_sound_files_or_a_clear_refusal)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
