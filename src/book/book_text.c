/* The open book's config, as text. */

#include "base/error.h"
#include "book/book.h"
#include "config/config_file.h"
#include "config/config_text.h"
#include "output/file_set.h"

#include <string.h>

MazebookBook *mazebook_book_open_text(const MazebookRequest *request, const char *text)
{
    MazebookBook *book = book_new(request ? request : &(MazebookRequest){0});
    mazebook_book_set_text(book, text);
    return book;
}

MazebookBook *mazebook_book_open(const MazebookRequest *request, GError **error)
{
    g_autofree char *text =
        request->config ? config_file_load(request->config, error) : g_strdup("");
    return text != NULL ? mazebook_book_open_text(request, text) : NULL;
}

const char *mazebook_book_get_text(const MazebookBook *book)
{
    return book->text;
}

void mazebook_book_set_text(MazebookBook *book, const char *text)
{
    char *copy = g_strdup(text ? text : ""); /* It may be the book's own. */
    g_free(book->text);
    book->text = copy;
    book_forget_plan(book);
}

char *mazebook_book_get(const MazebookBook *book, const char *chapter, const char *setting)
{
    return config_text_get(book->text, chapter, setting);
}

bool mazebook_book_set(MazebookBook *book, const char *chapter, const char *setting,
                       const char *value, GError **error)
{
    g_autofree char *text = config_text_set(book->text, chapter, setting, value, error);
    if (text != NULL) {
        mazebook_book_set_text(book, text);
    }
    return text != NULL;
}

bool mazebook_book_save(const MazebookBook *book, const char *path, GError **error)
{
    path = path ? path : book->request.config;
    if (path == NULL) {
        return refuse(error, "this book has no file yet; give a path");
    }
    g_autoptr(GBytes) bytes = g_bytes_new_static(book->text, strlen(book->text));
    g_autoptr(FileSet) set = file_set_new(NULL, NULL);
    StagedFile *file = file_set_add(set, path, error);
    return file != NULL && staged_file_fill(file, bytes, error) && file_set_commit(set, error);
}
