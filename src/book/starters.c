#include "book/starters.h"

#include "base/data_folder.h"
#include "base/error.h"
#include "base/fill_in.h"
#include "book/report.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    Choice choice;
    const char *companion; /* A file that its config names, or NULL. */
} Starter;

static const Starter STARTERS[] = {
    {{"book", "a book in three chapters, to print at home"}, NULL},
    {{"worksheet", "one sheet with name and date lines, and its key"}, NULL},
    {{"kids-book", "wide corridors, animal shapes and pictures as markers"}, NULL},
    {{"large-print", "thick walls, 18 pt type and a large key"}, NULL},
    {{"expert", "the hardest levels, on every grid"}, NULL},
    {{"kdp-book", "a 120-page paperback for Amazon KDP, with its cover"}, NULL},
    {{"booklet", "16 small pages to print on both sides, fold and staple"}, NULL},
    {{"class-set", "a named sheet for each pupil on a class list"}, "class.csv"},
    {{"math-worksheet", "a sum at every fork, in four versions"}, NULL},
};

const Choice *starter_choice(unsigned index)
{
    return index < G_N_ELEMENTS(STARTERS) ? &STARTERS[index].choice : NULL;
}

static const Starter *find_starter(const char *name, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(STARTERS); i++) {
        if (g_ascii_strcasecmp(name, STARTERS[i].choice.name) == 0) {
            return &STARTERS[i];
        }
    }
    g_autoptr(GPtrArray) names = choice_names(starter_choice);
    g_autofree char *suggestion = suggest_name(name, names);
    refuse(error, "unknown template \"%s\"; %s", name, suggestion);
    return NULL;
}

/* Creates the file only if there is none, in one step. */
static bool copy_with_seed(const char *name, const char *path, GError **error)
{
    g_autofree char *source = data_path("templates/starters", name);
    g_autofree char *original = NULL;
    g_autoptr(GError) failure = NULL;
    if (!g_file_get_contents(source, &original, NULL, &failure)) {
        return fail_with(error, "%s", failure->message);
    }
    g_autofree char *text =
        fill_in_number(original, "seed", (guint64)g_random_int_range(100000000, 1000000000));
    FILE *file = fopen(path, "wx");
    if (file == NULL) {
        return errno == EEXIST ? refuse(error, "%s exists already; choose another name", path)
                               : fail_with(error, "cannot write %s: %s", path, g_strerror(errno));
    }
    bool is_written = fputs(text, file) >= 0;
    if (fclose(file) != 0 || !is_written) {
        fail_with(error, "cannot write %s: %s", path, g_strerror(errno));
        g_unlink(path);
        return false;
    }
    return true;
}

MazebookReport *mazebook_new(const char *template_name, const char *path, GError **error)
{
    const Starter *starter = find_starter(template_name ? template_name : "", error);
    if (starter == NULL) {
        return NULL;
    }
    g_autofree char *name = g_strconcat(starter->choice.name, ".ini", NULL);
    path = path ? path : name;
    if (!copy_with_seed(name, path, error)) {
        return NULL;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append_printf(text, "Wrote %s", path);
    if (starter->companion != NULL) {
        const char *slash = strrchr(path, G_DIR_SEPARATOR);
        g_autofree char *companion = g_strdup_printf("%.*s%s", slash ? (int)(slash + 1 - path) : 0,
                                                     path, starter->companion);
        bool is_there = g_file_test(companion, G_FILE_TEST_EXISTS);
        if (!is_there && !copy_with_seed(starter->companion, companion, error)) {
            g_unlink(path);
            return NULL;
        }
        g_string_append_printf(text, is_there ? ", which uses your %s" : " and %s", companion);
    }
    g_autofree char *quoted = strpbrk(path, " '\"&()$;") ? g_shell_quote(path) : g_strdup(path);
    g_string_append_printf(text, ". Edit it, and then run: mazebook build %s\n", quoted);
    return report_new(g_steal_pointer(&text), path, NULL);
}
