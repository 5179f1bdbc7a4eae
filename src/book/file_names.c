#include "book/file_names.h"

#include "base/error.h"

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

static bool is_taken(const char *stem)
{
    bool taken = false;
    for (FileKind kind = 0; kind < FILE_KIND_COUNT; kind++) {
        g_autofree char *path = g_strconcat(stem, SUFFIXES[kind], ".pdf", NULL);
        taken |= g_file_test(path, G_FILE_TEST_EXISTS);
    }
    return taken;
}

static char *default_stem(const Plan *plan, const char *config)
{
    const char *source = config ? config : plan->book->roster.value;
    g_autofree char *name = g_path_get_basename(source ? source : "mazes");
    g_autofree char *first = without_extension(name);
    char *stem = g_strdup(first);
    /* An earlier key may belong to sheets that are printed already, and cannot be made again. */
    for (unsigned copy = 2; plan->config->has_random_seed && is_taken(stem); copy++) {
        g_free(stem);
        stem = g_strdup_printf("%s-%u", first, copy);
    }
    return stem;
}

static bool is_stream(const char *path)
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
    if (output != NULL && !discards && is_stream(output) &&
        (is_wanted(plan, FILE_KEY) || is_wanted(plan, FILE_COVER))) {
        refuse(error, "-o %s takes one file, and this book has %s too; name a file, or set %s",
               output, is_wanted(plan, FILE_KEY) ? "a separate key" : "a cover",
               is_wanted(plan, FILE_KEY) ? "answers = end or none" : "cover = no");
        return NULL;
    }
    bool names_pdf = output != NULL && g_ascii_strcasecmp(file_extension(output), "pdf") == 0;
    g_autofree char *stem = output == NULL ? default_stem(plan, config)
                            : names_pdf    ? without_extension(output)
                                           : g_strdup(output);
    FileNames *names = g_new0(FileNames, 1);
    for (FileKind kind = 0; kind < FILE_KIND_COUNT; kind++) {
        if (is_wanted(plan, kind)) {
            names->paths[kind] = output != NULL && (kind == FILE_BOOK || discards)
                                     ? g_strdup(output)
                                     : g_strconcat(stem, SUFFIXES[kind], ".pdf", NULL);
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
