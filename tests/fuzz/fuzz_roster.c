/* The input is a class list. Its length picks the options. */
#include "fuzz.h"

#include "roster/roster.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const RosterOptions options[] = {
        {NULL, NULL}, {NULL, NULL}, {"2", NULL}, {"pupil", NULL}, {NULL, "windows-1252"}};
    g_autoptr(GBytes) contents = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) pupils =
        roster_parse("class.csv", contents, options[size % G_N_ELEMENTS(options)], &error);
    fuzz_check_outcome(pupils != NULL, error);
    for (unsigned i = 0; pupils != NULL && i < pupils->len; i++) {
        const Pupil *pupil = &g_array_index(pupils, Pupil, i);
        g_assert(*pupil->name != '\0' && g_utf8_validate(pupil->name, -1, NULL));
        g_assert(pupil->level <= 10);
    }
    return 0;
}
