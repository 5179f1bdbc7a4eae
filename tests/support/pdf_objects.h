#pragma once

/* A PDF as a print shop's checker sees it, through qpdf. */

#include "base/geometry.h"
#include "support/qpdf_access.h"
#include "support/test.h"

/* Mends nothing, so a damaged file fails the test. */
qpdf_data objects_open(const char *path);

void objects_close(qpdf_data pdf);
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(qpdf_data, objects_close, NULL)

/* A box such as "/TrimBox", from the top left of the page. */
Rect objects_page_box(qpdf_data pdf, uint32_t number, const char *name);

/* Counts over every object in the file. */
typedef struct {
    uint32_t fonts, embedded_fonts, images;
    uint32_t color_spaces; /* Of pictures and gradients, other than DeviceGray. */
    uint32_t transparencies;
    uint32_t extras; /* Links, bookmarks and metadata. */
} Inventory;

/* Also checks that every stream can be decoded, and that qpdf has nothing to warn of. */
Inventory objects_inventory(qpdf_data pdf);
