#pragma once

#include <stdbool.h>

/* What a column holds, by its heading in English, Spanish, Portuguese, French, German, Italian or
 * Dutch. */
typedef enum {
    HEADING_UNKNOWN,
    HEADING_OTHER, /* A usual heading of no use here, such as "E-mail". */
    HEADING_LEVEL,
    HEADING_PARTICLE, /* The Dutch tussenvoegsel. */
    HEADING_SECOND_SURNAME,
    HEADING_SURNAME,
    HEADING_GIVEN_NAME,
    HEADING_CALLING_NAME, /* Stands in for the given name: the Dutch roepnaam. */
    HEADING_NAME,         /* The whole name, or the half that has no column of its own. */
    HEADING_FULL_NAME,
    HEADING_PUPIL, /* "Student" alone, which may head names or numbers. */
    HEADING_KIND_COUNT,
} HeadingKind;

HeadingKind roster_heading_kind(const char *heading);
bool roster_heading_is_for_names(HeadingKind kind);

typedef enum {
    TITLE_NO,
    TITLE_PERHAPS, /* "Ms Vale's class", but also "Ana List". */
    TITLE_YES,     /* "Class 3B", "Total: 24". */
} TitleVerdict;

/* Whether a line that stands where a name might is a title or a footer instead. */
TitleVerdict roster_title_verdict(const char *text);
