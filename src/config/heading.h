#pragma once

typedef enum { SECTION_BOOK, SECTION_CHAPTER, SECTION_PHRASES, SECTION_UNKNOWN } Section;

/* Reads what stands between a heading's brackets. For a chapter, *name is set and must be freed. */
Section heading_read(const char *heading, char **name);
