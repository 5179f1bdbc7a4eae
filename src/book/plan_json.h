#pragma once

#include "book/book.h"

GString *plan_json(const MazebookBook *book);
