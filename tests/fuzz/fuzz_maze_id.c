/* The input is a maze's ID. One that is accepted must be spelled again as the same recipe. */
#include "fuzz.h"

#include "engine/id/maze_id.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *typed = g_strndup((const char *)data, size);
    g_autoptr(GError) error = NULL;
    Recipe recipe;
    bool is_id = maze_id_parse(typed, &recipe, &error);
    fuzz_check_outcome(is_id, error);
    if (is_id) {
        g_autofree char *id = maze_id_format(&recipe);
        g_assert(maze_id_parse(id, &recipe, NULL));
        g_autofree char *again = maze_id_format(&recipe);
        g_assert(g_str_equal(id, again));
    }
    return 0;
}
