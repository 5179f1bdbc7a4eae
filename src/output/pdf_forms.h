#pragma once

/* The large paths and the pictures of a PDF, each written once and then drawn by its number. */

#include "media/assets.h"
#include "output/pdf_objects.h"
#include "scene/scene.h"

typedef struct PdfForms PdfForms;

PdfForms *pdf_forms_new(PdfObjects *objects);
void pdf_forms_free(PdfForms *forms);

/* The path must be one for pdf_path_is_form. */
uint32_t pdf_forms_add_path(PdfForms *forms, Path *path);

/* The form reaches from the origin to *size, with y upwards. A silhouette sets no color. Returns 0
 * if it fails. */
uint32_t pdf_forms_add_picture(PdfForms *forms, Assets *assets, const PictureItem *item, Size *size,
                               GError **error);

/* Call after the last of them. */
void pdf_forms_end(PdfForms *forms);
