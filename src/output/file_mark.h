#pragma once

/* A line near the start of each file that we write, by which a later run knows the file. Files
 * outlast releases, so its form never changes. */

#include <stdbool.h>
#include <stdint.h>

typedef enum { FILE_BOOK, FILE_KEY, FILE_COVER, FILE_KIND_COUNT } FileKind;

typedef struct {
    FileKind kind;
    bool has_random_seed;
    uint64_t seed_digest;
    uint64_t content_digest; /* Of what must agree with the file's companions. */
} FileMark;

typedef enum {
    AUTHOR_OTHER, /* Or there is no such file. */
    AUTHOR_US,
    AUTHOR_US_UNMARKED, /* A PDF of release 0.1. */
} FileAuthor;

char *file_mark_format(FileMark mark);

/* Sets mark for AUTHOR_US alone. */
FileAuthor file_mark_read(const char *path, FileMark *mark);
