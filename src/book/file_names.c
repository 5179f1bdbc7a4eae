#include "book/file_names.h"

#include "base/error.h"
#include "base/paths.h"

#include <string.h>

static const char *const SUFFIXES[FILE_KIND_COUNT] = {"", "-answers", "-cover"};

const char *file_extension(const char *path)
{
    const char *slash = strrchr(path, G_DIR_SEPARATOR);
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    return dot != NULL && dot > name ? dot + 1 : "";
}

bool file_name_check(const char *path, const char *extension, GError **error)
{
    static const char *const others[] = {"pdf", "png", "svg", "jpg", "jpeg",
                                         "ini", "csv", "txt", "docx"};
    if (path == NULL || *path == '\0') {
        return refuse(error, "name the file to write, as in -o mazes.%s", extension);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        if (g_ascii_strcasecmp(file_extension(path), others[i]) == 0 &&
            !g_str_equal(others[i], extension)) {
            return refuse(error, "%s: this command writes no .%s file; end the name in .%s", path,
                          others[i], extension);
        }
    }
    return true;
}

static char *without_extension(const char *path)
{
    size_t length = strlen(file_extension(path));
    return g_strndup(path, strlen(path) - (length > 0 ? length + 1 : 0));
}

static bool is_wanted(const Plan *plan, FileKind kind)
{
    return kind == FILE_BOOK ||
           (kind == FILE_KEY ? plan->key.pages->len > 0 : plan->book->cover.value);
}

char *file_name_of_companion(const char *book, const char *addition, FileKind kind)
{
    bool is_pdf = g_ascii_strcasecmp(file_extension(book), "pdf") == 0;
    g_autofree char *stem = is_pdf || kind == FILE_BOOK ? without_extension(book) : g_strdup(book);
    return g_strconcat(stem, addition, SUFFIXES[kind],
                       kind == FILE_BOOK ? book + strlen(stem) : ".pdf", NULL);
}

bool file_name_is_taken(const char *book, const char *addition)
{
    bool is_taken = false;
    for (FileKind kind = 0; kind < FILE_KIND_COUNT; kind++) {
        g_autofree char *path = file_name_of_companion(book, addition, kind);
        is_taken |= path_is_taken(path);
    }
    return is_taken;
}

static char *default_name(const Plan *plan, const char *config)
{
    const char *source = config ? config : plan->book->roster.value;
    g_autofree char *name = g_path_get_basename(source ? source : "mazes");
    g_autofree char *stem = without_extension(name);
    char *path = g_strconcat(stem, ".pdf", NULL);
    /* An earlier key may belong to sheets that are printed already, and cannot be made again. */
    for (unsigned copy = 2; plan->config->has_random_seed && file_name_is_taken(path, ""); copy++) {
        g_free(path);
        path = g_strdup_printf("%s-%u.pdf", stem, copy);
    }
    return path;
}

bool file_name_is_stream(const char *path)
{
    return g_str_equal(path, "-") || g_str_equal(path, "/dev/stdout") ||
           (g_file_test(path, G_FILE_TEST_EXISTS) &&
            !g_file_test(path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR));
}

FileNames *file_names_new(const Plan *plan, const char *config, const char *output, GError **error)
{
    if (output != NULL && !file_name_check(output, "pdf", error)) {
        return NULL;
    }
    bool discards = g_strcmp0(output, "/dev/null") == 0;
    if (output != NULL && !discards && file_name_is_stream(output) &&
        (is_wanted(plan, FILE_KEY) || is_wanted(plan, FILE_COVER))) {
        refuse(error, "-o %s takes one file, and this book has %s too; name a file, or set %s",
               output, is_wanted(plan, FILE_KEY) ? "a separate key" : "a cover",
               is_wanted(plan, FILE_KEY) ? "answers = end or none" : "cover = no");
        return NULL;
    }
    g_autofree char *book = output != NULL ? g_strdup(output) : default_name(plan, config);
    FileNames *names = g_new0(FileNames, 1);
    for (FileKind kind = 0; kind < FILE_KIND_COUNT; kind++) {
        if (is_wanted(plan, kind)) {
            names->paths[kind] = discards ? g_strdup(book) : file_name_of_companion(book, "", kind);
        }
    }
    return names;
}

void file_names_free(FileNames *names)
{
    if (names != NULL) {
        for (FileKind kind = 0; kind < FILE_KIND_COUNT; kind++) {
            g_free(names->paths[kind]);
        }
        g_free(names);
    }
}

FileSet *file_set_for(const Config *config, GCancellable *cancellable)
{
    return file_set_new((const char *const *)config->inputs->pdata, cancellable);
}
