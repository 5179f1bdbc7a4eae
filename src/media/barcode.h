#pragma once

#include <stdbool.h>

enum { BARCODE_DIGITS = 13, BARCODE_MODULES = 95 };

/* An EAN-13. */
typedef struct {
    char digits[BARCODE_DIGITS + 1];
    bool is_dark[BARCODE_MODULES];
} Barcode;

/* isbn is a valid one of either length, with or without hyphens. */
Barcode barcode_of_isbn(const char *isbn);
