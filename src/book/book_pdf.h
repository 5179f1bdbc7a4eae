#pragma once

/* Writes the PDFs of a book that has all its mazes. Workers trace and compress the mazes of each
 * page, while the caller's thread sets its text. */

#include "book/book.h"
#include "output/file_set.h"

bool book_pdf_write_document(const MazebookBook *book, const Document *document, StagedFile *file,
                             Progress progress, GError **error);

bool book_pdf_write_cover(const MazebookBook *book, StagedFile *file, GError **error);
