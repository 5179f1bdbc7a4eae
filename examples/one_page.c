/* Changes a setting, and writes the third page of the book as page.png. */

#include <mazebook/mazebook.h>

int main(void)
{
    g_autoptr(MazebookBook) book = mazebook_book_open_text(NULL, "seed = 7\ncount = 100\n");
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) png = NULL;
    if (mazebook_book_set(book, NULL, "grid", "hex", &error)) {
        png = mazebook_book_render_page(book, MAZEBOOK_DOCUMENT_MAIN, 3, MAZEBOOK_FORMAT_PNG, 96,
                                        NULL, &error);
    }
    if (png == NULL || !g_file_set_contents("page.png", g_bytes_get_data(png, NULL),
                                            (gssize)g_bytes_get_size(png), &error)) {
        g_printerr("%s\n", error->message);
        return 1;
    }
    return 0;
}
