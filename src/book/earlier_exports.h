#pragma once

/* The rule of earlier_files.h, for the folder of an export. */

#include "book/book.h"
#include "output/file_set.h"

/* Returns "maze-007". */
char *export_stem(const Plan *plan, uint32_t maze);

/* extension is that of the files which the set holds. */
bool earlier_exports_set_aside(FileSet *set, const MazebookBook *book, const char *folder,
                               const char *extension, GString *summary, GError **error);
