#include "support/book.h"
#include "support/program.h"

static void assert_files(const char *folder, const char *names)
{
    g_autofree char *line = g_strdup_printf("LC_ALL=C ls -A %s | xargs", folder);
    g_auto(Outcome) listing = run_shell(line);
    assert_string_equal(g_strchomp(listing.output), names);
}

static void a_key_to_other_mazes_is_moved_aside_with_its_sheet(void **state)
{
    assert_succeeds("mazebook build --worksheet --seed 1 -o s.pdf && mkdir was && cp s*.pdf was");
    assert_ends("mazebook build --count 3 --seed 2 -o s.pdf", 0,
                "s-answers.pdf to s-earlier-answers.pdf");
    assert_files(".", "s-earlier-answers.pdf s-earlier.pdf s.pdf was");
    assert_true(files_are_equal("was/s.pdf", "s-earlier.pdf"));
    assert_true(files_are_equal("was/s-answers.pdf", "s-earlier-answers.pdf"));
}

static void a_companion_that_still_matches_stays(void **state)
{
    build_book("--count 30 --title T --cover yes --answers separate");
    build_book("--count 30 --title T --answers none");
    assert_files(".", "book-answers.pdf book-cover.pdf book.pdf");
}

static void the_cover_of_a_thinner_book_is_moved_aside(void **state)
{
    build_book("--count 30 --title T --printer kdp --cover yes");
    build_book("--count 90 --title T --printer kdp");
    assert_files(".", "book-earlier-cover.pdf book-earlier.pdf book.pdf");
}

static void ordinary_rebuilds_pile_nothing_up(void **state)
{
    for (int seed = 1; seed <= 3; seed++) {
        build_book("--count %d --seed %d --title T --cover yes --answers separate", seed, seed);
    }
    assert_files(".", "book-answers.pdf book-cover.pdf book.pdf");
}

static void files_from_a_random_seed_are_never_overwritten(void **state)
{
    write_file("class.csv", "name\nAda\nBo\n");
    assert_succeeds("mazebook build --roster class.csv && cp class-answers.pdf first");
    assert_succeeds(
        "mazebook build --roster class.csv -o class.pdf && cp class-answers.pdf second");
    assert_succeeds("mazebook build --roster class.csv --seed 1");
    assert_succeeds("mazebook build --roster class.csv --seed 2");
    assert_true(files_are_equal("first", "class-earlier-answers.pdf"));
    assert_true(files_are_equal("second", "class-earlier-2-answers.pdf"));
    assert_int_equal(count_files("."), 9);

    assert_succeeds("mazebook build --count 1 -o one.pdf && cp one.pdf third");
    assert_succeeds("mazebook steps --seed 1 -o one.pdf");
    assert_true(files_are_equal("third", "one-earlier.pdf"));
}

static void a_file_behind_a_link_is_kept_too(void **state)
{
    assert_succeeds("mkdir far && ln -s far/real.pdf s.pdf && mazebook build --count 1 -o s.pdf && "
                    "cp s.pdf first && mazebook build --count 1 -o s.pdf && test -L s.pdf");
    assert_true(files_are_equal("first", "far/s-earlier.pdf"));
    assert_files("far", "real.pdf s-earlier.pdf");
}

static void runs_at_once_take_a_name_each(void **state)
{
    assert_succeeds("for i in 1 2 3; do mazebook build --worksheet --count 20 & done; wait");
    assert_files(".", "mazes-2-answers.pdf mazes-2.pdf mazes-3-answers.pdf mazes-3.pdf "
                      "mazes-answers.pdf mazes.pdf");
}

static void a_file_that_is_not_a_companion_of_ours_is_never_moved(void **state)
{
    write_file("s-cover.pdf", "%PDF-1.4 from a designer");
    assert_succeeds("mazebook build --seed 1 --count 1 -o s-answers.pdf");
    assert_succeeds("mazebook build --count 1 -o s.pdf && mazebook build --count 1 -o s.pdf");
    assert_files(".", "s-answers.pdf s-cover.pdf s-earlier.pdf s.pdf");
}

static void a_run_that_fails_moves_nothing(void **state)
{
    assert_succeeds("mazebook build --worksheet -o s.pdf");
    assert_ends("ulimit -f 1; mazebook build --count 9 -o s.pdf", 1, "too large");
    assert_files(".", "s-answers.pdf s.pdf");
}

static void a_shorter_export_leaves_no_old_maze_among_the_new(void **state)
{
    assert_succeeds("mazebook export --seed 1 --count 2 --format png --dpi 30 -o out");
    write_file("out/maze-009.png", "drawn by hand");
    assert_ends("mazebook export --seed 1 --count 1 --format svg -o out", 0,
                "Moved 2 files of an earlier export to out/earlier");
    assert_files("out", "earlier maze-001-solution.png maze-001-solution.svg maze-001.png "
                        "maze-001.svg maze-009.png");
    assert_succeeds("mazebook export --seed 2 --count 1 --format pdf -o out");
    assert_succeeds("mazebook export --seed 3 --count 1 --format pdf -o out");
    assert_files("out", "earlier earlier-2 maze-001-solution.pdf maze-001.pdf maze-009.png");
}

static void an_export_from_a_random_seed_is_never_overwritten(void **state)
{
    assert_succeeds("for i in 1 2; do mazebook export --count 1 --format svg -o out; done");
    assert_files("out/earlier", "maze-001-solution.svg maze-001.svg");
}

static void the_cover_of_other_mazes_is_moved_aside(void **state)
{
    build_book("--count 2 --title T --theme farm --cover yes");
    build_book("--count 2 --title T --theme ocean");
    assert_files(".", "book-earlier-cover.pdf book-earlier.pdf book.pdf");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_cover_of_other_mazes_is_moved_aside),
        TEST(a_key_to_other_mazes_is_moved_aside_with_its_sheet),
        TEST(a_companion_that_still_matches_stays),
        TEST(the_cover_of_a_thinner_book_is_moved_aside),
        TEST(ordinary_rebuilds_pile_nothing_up),
        TEST(files_from_a_random_seed_are_never_overwritten),
        TEST(a_file_behind_a_link_is_kept_too),
        TEST(runs_at_once_take_a_name_each),
        TEST(a_file_that_is_not_a_companion_of_ours_is_never_moved),
        TEST(a_run_that_fails_moves_nothing),
        TEST(a_shorter_export_leaves_no_old_maze_among_the_new),
        TEST(an_export_from_a_random_seed_is_never_overwritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
