#pragma once

#include "book/job.h"

/* Draws a prepared job's pages onto nothing, to find the text that does not fit. Of a huge book,
 * it draws only the first pages of mazes. */
bool rehearse(const Job *job, GError **error);
