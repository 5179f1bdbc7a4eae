#pragma once

#include "book/book.h"
#include "output/file_set.h"

/* Takes the text. config and path may be NULL. */
MazebookReport *report_new(GString *text, const char *path, const Config *config);

/* Appends "1 page" or "2 pages". */
void report_count(GString *text, uint32_t count, const char *noun);

/* Appends a line for each thing that the user must know before printing.   */
void report_notes(GString *text, const MazebookBook *book);

/* What a message calls an output. */
const char *report_file_name(const char *path);

/* Like report_new, but only if the set commits. */
MazebookReport *report_on_commit(FileSet *set, GString *text, const char *path,
                                 const Config *config, GError **error);
