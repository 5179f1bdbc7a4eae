#include "support/test.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int enter_scratch_folder(void **state)
{
    *state = g_dir_make_tmp("mazebook-test-XXXXXX", NULL);
    return *state == NULL ? -1 : chdir(*state);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    return remove(path);
}

int leave_scratch_folder(void **state)
{
    g_autofree char *folder = *state;
    return chdir("/") != 0 ? -1 : nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

/* Not g_file_set_contents_full, which in GLib 2.74 leaves the tail of a longer file in place. */
void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "we");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

GBytes *read_file(const char *path)
{
    char *contents = NULL;
    size_t length = 0;
    assert_true(g_file_get_contents(path, &contents, &length, NULL));
    return g_bytes_new_take(contents, length);
}

unsigned count_files(const char *folder)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    assert_non_null(entries);
    unsigned count = 0;
    while (g_dir_read_name(entries) != NULL) {
        count++;
    }
    return count;
}

void assert_contains_at(const char *text, const char *part, const char *file, int line)
{
    if (text == NULL || strstr(text, part) == NULL) {
        print_error("\"%s\" is not in \"%s\"\n", part, text ? text : "(null)");
        _fail(file, line);
    }
}

void assert_holds(const char *path, const char *text)
{
    g_autoptr(GBytes) contents = read_file(path);
    assert_string_equal(g_bytes_get_data(contents, NULL), text);
}
