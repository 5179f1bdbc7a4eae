#pragma once

#include "base/geometry.h"

#include <stdbool.h>
#include <stdint.h>

/* What a print shop asks of a PDF and Cairo cannot write. */
typedef struct {
    bool gray;                /* Every color becomes DeviceGray. */
    bool shop;                /* Page boxes are set; transparency groups and metadata go. */
    Rect odd_trim, even_trim; /* In points from the top left of pages 1, 3, ... and 2, 4, ... */
    uint32_t threads;         /* For gray; 0 counts as 1. The bytes do not depend on it. */
} PrintFinish;

/* Returns the finished form of a PDF that Cairo wrote. The same input gives the same bytes. */
GBytes *print_finish_apply(const PrintFinish *finish, GBytes *pdf, GError **error);
