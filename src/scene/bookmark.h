#pragma once

#include <stdbool.h>
#include <stdint.h>

/* An entry of a document's outline. */
typedef struct {
    char *title;
    uint32_t page; /* From 1. */
    bool is_child; /* Of the last one before it that is not. */
} Bookmark;
