#pragma once

/* A file of ours that no longer matches, or that came from a random seed and would be overwritten,
 * is moved aside with its companions. Each function adds the moves to a set that is about to
 * commit, and a sentence about them to a summary. */

#include "book/book.h"
#include "book/file_names.h"

/* Call first, so that two runs at once take turns. */
void earlier_files_lock(FileSet *set, const char *beside);

void earlier_files_of_build(FileSet *set, const MazebookBook *book, const FileNames *names,
                            GString *summary);

/* For a command that writes one file, with this mark. */
void earlier_files_of_single(FileSet *set, const char *path, FileMark mark, GString *summary);

/* Whether overwriting the earlier file would lose mazes that only its seed can give again. */
bool earlier_file_is_unrepeatable(FileAuthor author, FileMark earlier, FileMark next);
