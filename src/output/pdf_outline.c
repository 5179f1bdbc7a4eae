#include "output/pdf_outline.h"

#include "output/pdf_operators.h"
#include "scene/bookmark.h"

/* How an entry is tied into the tree. Each is an index, where the root has 0 and stands for none.
 */
typedef struct {
    uint32_t parent, previous, next, first, last, count;
} Node;

static void append_tie(GString *text, const char *key, uint32_t index, uint32_t root)
{
    if (index != 0) {
        g_string_append_printf(text, "%s %u 0 R", key, root + index);
    }
}

uint32_t pdf_outline_write(PdfObjects *objects, const GArray *bookmarks, uint32_t first_page)
{
    const Bookmark *marks = (const Bookmark *)bookmarks->data;
    g_autofree Node *nodes = g_new0(Node, bookmarks->len + 1);
    for (uint32_t i = 1; i <= bookmarks->len; i++) {
        nodes[i].parent = marks[i - 1].is_child ? nodes[0].last : 0;
        Node *parent = &nodes[nodes[i].parent];
        nodes[i].previous = parent->last;
        *(parent->count++ > 0 ? &nodes[parent->last].next : &parent->first) = i;
        parent->last = i;
    }
    uint32_t root = pdf_objects_reserve(objects, bookmarks->len + 1);
    for (uint32_t i = 0; i <= bookmarks->len; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        if (i > 0) {
            pdf_append_string(text, "/Title", marks[i - 1].title);
            pdf_append_destination(text, first_page + marks[i - 1].page - 1);
            g_string_append_printf(text, "/Parent %u 0 R", root + nodes[i].parent);
        }
        append_tie(text, "/Prev", nodes[i].previous, root);
        append_tie(text, "/Next", nodes[i].next, root);
        append_tie(text, "/First", nodes[i].first, root);
        append_tie(text, "/Last", nodes[i].last, root);
        if (nodes[i].count > 0) { /* A negative count shows an entry closed. */
            g_string_append_printf(text, "/Count %s%u", i > 0 ? "-" : "", nodes[i].count);
        }
        pdf_objects_put(objects, root + i, "<<%s>>", text->str);
    }
    return root;
}
