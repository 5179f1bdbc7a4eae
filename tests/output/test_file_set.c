#include "output/file_set.h"
#include "support/test.h"

#include <errno.h>
#include <fcntl.h>
#include <mazebook/error.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NOBODY = 65534 };

static bool stage(FileSet *set, const char *path, const char *text, GError **error)
{
    StagedFile *file = file_set_add(set, path, error);
    if (file == NULL) {
        return false;
    }
    staged_file_write(file, (const unsigned char *)text, (unsigned)strlen(text));
    return staged_file_close(file, error);
}

/* Writes a set of one file, and returns what went wrong or NULL. */
static GError *save(const char *path, const char *text)
{
    GError *error = NULL;
    g_autoptr(FileSet) set = file_set_new(NULL, NULL);
    if (stage(set, path, text, &error)) {
        file_set_commit(set, &error);
    }
    return error;
}

static void assert_failure(GError *error, const char *path, const char *cause)
{
    assert_true(g_error_matches(error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_FAILED));
    assert_contains(error->message, path);
    assert_contains(error->message, cause);
    g_error_free(error);
}

static void assert_yields(int descriptor, const char *text)
{
    char received[16] = "";
    assert_int_equal(read(descriptor, received, sizeof received - 1), strlen(text));
    assert_string_equal(received, text);
    close(descriptor);
}

static mode_t mode_of(const char *path)
{
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status.st_mode;
}

static GError *save_to_standard_output(int descriptor, const char *text)
{
    int original = dup(STDOUT_FILENO);
    dup2(descriptor, STDOUT_FILENO);
    GError *error = save("-", text);
    dup2(original, STDOUT_FILENO);
    close(original);
    close(descriptor);
    return error;
}

static void files_are_replaced_only_by_the_commit(void **state)
{
    write_file("book", "old");
    g_autoptr(FileSet) set = file_set_new(NULL, NULL);
    assert_true(stage(set, "book", "new", NULL) && stage(set, "key", "answers", NULL));
    assert_holds("book", "old");
    assert_false(g_file_test("key", G_FILE_TEST_EXISTS));

    assert_true(file_set_commit(set, NULL));
    assert_holds("book", "new");
    assert_holds("key", "answers");
    assert_int_equal(count_files("."), 2);
}

static void an_abandoned_set_takes_its_files_and_new_folders_away(void **state)
{
    assert_int_equal(mkdir("kept", 0777), 0);
    FileSet *set = file_set_new(NULL, NULL);
    assert_true(file_set_add_folder(set, "kept/new/", NULL));
    assert_true(file_set_add_folder(set, "kept/new/deep/deeper", NULL));
    assert_non_null(file_set_add(set, "kept/new/deep/deeper/open", NULL));
    file_set_free(set);

    assert_int_equal(count_files("kept"), 0);
}

static void a_committed_set_keeps_its_folder(void **state)
{
    FileSet *set = file_set_new(NULL, NULL);
    assert_true(file_set_add_folder(set, "mazes", NULL) && file_set_commit(set, NULL));
    file_set_free(set);

    assert_true(S_ISDIR(mode_of("mazes")));
}

static void a_file_in_place_of_the_folder_is_named(void **state)
{
    write_file("mazes", "text");
    GError *error = NULL;
    g_autoptr(FileSet) set = file_set_new(NULL, NULL);
    assert_false(file_set_add_folder(set, "mazes", &error));
    assert_failure(error, "\"mazes\"", "a file stands");
}

static void a_write_one_byte_short_keeps_the_whole_earlier_set(void **state)
{
    write_file("book", "old");
    struct rlimit original;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &original), 0);
    FileSet *set = file_set_new(NULL, NULL);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){3, original.rlim_max});
    bool staged = stage(set, "book", "new", NULL) && stage(set, "key", "four", NULL);
    /* Restored before asserting, because a failed assertion never returns. */
    setrlimit(RLIMIT_FSIZE, &original);

    GError *error = NULL;
    assert_false(staged);
    assert_false(file_set_commit(set, &error));
    file_set_free(set);
    assert_failure(error, "\"key\"", "too large");
    assert_holds("book", "old");
    assert_int_equal(count_files("."), 1);
}

static void a_failed_rename_takes_back_the_files_before_it(void **state)
{
    write_file("book", "old");
    FileSet *set = file_set_new(NULL, NULL);
    assert_true(stage(set, "book", "new", NULL) && stage(set, "key", "new", NULL));
    assert_true(stage(set, "cover", "new", NULL) && stage(set, "list", "new", NULL));
    assert_int_equal(mkdir("cover", 0777), 0);

    GError *error = NULL;
    assert_false(file_set_commit(set, &error));
    file_set_free(set);
    assert_failure(error, "\"cover\"", "is a folder");
    assert_holds("book", "old");
    assert_int_equal(count_files("."), 2);
}

static void a_full_disk_shows_before_the_file_is_closed(void **state)
{
    static const unsigned char page[1 << 17];
    g_autoptr(FileSet) set = file_set_new(NULL, NULL);
    StagedFile *file = file_set_add(set, "/dev/full", NULL);
    staged_file_write(file, page, sizeof page);

    GError *error = NULL;
    assert_false(staged_file_check(file, &error));
    assert_failure(error, "/dev/full", "the disk is full");
}

static void a_target_that_cannot_be_written_is_named_with_its_cause(void **state)
{
    write_file("locked", "old");
    assert_int_equal(chmod("locked", 0444), 0);
    assert_int_equal(mkdir("folder", 0777), 0);
    assert_int_equal(symlink("loop", "loop"), 0);

    assert_failure(save("missing/book", "new"), "\"missing/book\"", "folder does not exist");
    assert_failure(save("folder", "new"), "\"folder\"", "is a folder");
    assert_failure(save("locked", "new"), "\"locked\"", "read-only");
    assert_failure(save("loop", "new"), "\"loop\"", g_strerror(ELOOP));
    assert_holds("locked", "old");
    assert_int_equal(count_files("."), 3);
}

static void a_read_only_folder_is_named(void **state)
{
    assert_int_equal(chmod(".", 0555), 0);
    /* No folder is read-only to root. */
    uid_t user = geteuid();
    assert_int_equal(seteuid(user == 0 ? NOBODY : user), 0);
    GError *error = save("book", "new");
    assert_int_equal(seteuid(user), 0);

    assert_failure(error, "\"book\"", "read-only");
}

static void a_link_stays_a_link_whether_or_not_its_target_exists(void **state)
{
    assert_int_equal(mkdir("shelf", 0777), 0);
    assert_int_equal(symlink("shelf/latest", "book"), 0);
    assert_int_equal(symlink("real", "shelf/latest"), 0);

    assert_null(save("book", "first"));
    assert_holds("shelf/real", "first");
    assert_null(save("book", "second"));
    assert_holds("shelf/real", "second");
    assert_true(S_ISLNK(mode_of("book")) && S_ISLNK(mode_of("shelf/latest")));
}

static void a_named_pipe_is_written_directly(void **state)
{
    assert_int_equal(mkfifo("pipe", 0666), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);

    assert_null(save("pipe", "maze"));
    assert_yields(reader, "maze");
    assert_true(S_ISFIFO(mode_of("pipe")));
}

static void a_dash_is_standard_output(void **state)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);

    assert_null(save_to_standard_output(ends[1], "maze"));
    assert_yields(ends[0], "maze");
    assert_int_equal(count_files("."), 0);
}

static void a_closed_pipe_is_a_failure(void **state)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    close(ends[0]);

    assert_failure(save_to_standard_output(ends[1], "maze"), "\"-\"", "closed the pipe");
}

static void a_new_file_follows_the_umask_and_a_replaced_one_keeps_its_mode(void **state)
{
    write_file("replaced", "old");
    assert_int_equal(chmod("replaced", 0664), 0);
    mode_t original = umask(0027);
    bool saved = save("new", "text") == NULL && save("replaced", "text") == NULL;
    umask(original);

    assert_true(saved);
    assert_int_equal(mode_of("new") & 0777, 0640);
    assert_int_equal(mode_of("replaced") & 0777, 0664);
}

static void an_input_is_refused_under_any_name(void **state)
{
    write_file("config", "mine");
    assert_int_equal(link("config", "alias"), 0);
    g_autoptr(GError) error = NULL;
    g_autoptr(FileSet) set = file_set_new((const char *[]){"missing", "config", NULL}, NULL);

    assert_null(file_set_add(set, "alias", &error));
    assert_true(g_error_matches(error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_INPUT));
    assert_contains(error->message, "\"alias\": it is one of the inputs");
}

static void two_names_of_one_set_may_not_lead_to_one_file(void **state)
{
    assert_int_equal(symlink("./book.pdf", "key.pdf"), 0);
    g_autoptr(GError) error = NULL;
    g_autoptr(FileSet) set = file_set_new(NULL, NULL);
    assert_true(stage(set, "book.pdf", "book", NULL));
    assert_false(stage(set, "key.pdf", "key", &error));
    assert_true(g_error_matches(error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_INPUT));
    assert_contains(error->message, "\"key.pdf\": it leads to the same file as \"book.pdf\"");
}

static void two_builds_to_one_name_leave_one_whole_file(void **state)
{
    g_autoptr(FileSet) slow = file_set_new(NULL, NULL);
    StagedFile *file = file_set_add(slow, "book", NULL);
    staged_file_write(file, (const unsigned char *)"sl", 2);
    assert_null(save("book", "the quick build"));
    staged_file_write(file, (const unsigned char *)"ow", 2);

    assert_true(staged_file_close(file, NULL) && file_set_commit(slow, NULL));
    assert_holds("book", "slow");
    assert_int_equal(count_files("."), 1);
}

int main(void)
{
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    const struct CMUnitTest tests[] = {
        TEST(files_are_replaced_only_by_the_commit),
        TEST(an_abandoned_set_takes_its_files_and_new_folders_away),
        TEST(a_committed_set_keeps_its_folder),
        TEST(a_file_in_place_of_the_folder_is_named),
        TEST(a_write_one_byte_short_keeps_the_whole_earlier_set),
        TEST(a_failed_rename_takes_back_the_files_before_it),
        TEST(a_full_disk_shows_before_the_file_is_closed),
        TEST(a_target_that_cannot_be_written_is_named_with_its_cause),
        TEST(a_read_only_folder_is_named),
        TEST(a_link_stays_a_link_whether_or_not_its_target_exists),
        TEST(a_named_pipe_is_written_directly),
        TEST(a_dash_is_standard_output),
        TEST(a_closed_pipe_is_a_failure),
        TEST(a_new_file_follows_the_umask_and_a_replaced_one_keeps_its_mode),
        TEST(an_input_is_refused_under_any_name),
        TEST(two_names_of_one_set_may_not_lead_to_one_file),
        TEST(two_builds_to_one_name_leave_one_whole_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
