#pragma once

/* What the files of a run say of themselves. */

#include "book/book.h"
#include "output/file_mark.h"

/* For a file that has no companions. */
FileMark book_mark_of_seed(const Config *config);

/* These need the mazes made. The book need not have a file of the kind. */
FileMark book_mark_of_file(const MazebookBook *book, FileKind kind);
FileMark book_mark_of_maze(const MazebookBook *book, uint32_t index);
