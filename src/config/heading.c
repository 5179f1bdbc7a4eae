#include "config/heading.h"

#include "base/scan.h"
#include "config/ini.h"
#include "config/spelling.h"

#include <string.h>

Section heading_read(const char *heading, char **name)
{
    const char *rest = heading;
    if (scan_word(&rest, "chapter") && strchr(" :\"", *rest) != NULL) {
        scan_word(&rest, ":");
        rest += strspn(rest, " ");

        /* Brackets end the name, so anything that is not wholly in quotes is taken as it stands. */
        char *unquoted = ini_read_text(rest, NULL);
        *name = g_strstrip(unquoted ? unquoted : g_strdup(rest));
        return SECTION_CHAPTER;
    }
    return spelling_matches(heading, "book")      ? SECTION_BOOK
           : spelling_matches(heading, "phrases") ? SECTION_PHRASES
                                                  : SECTION_UNKNOWN;
}
