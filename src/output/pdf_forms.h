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

/* It reaches from the origin to size, with y upwards. */
typedef struct {
    uint32_t number;
    Size size;
} PdfForm;

/* The form of a silhouette sets no color. */
bool pdf_forms_add_picture(PdfForms *forms, Assets *assets, const PictureItem *item, PdfForm *form,
                           GError **error);

/* One opaque image of what the first `count` items of a scene show in an area. */
bool pdf_forms_add_merged(PdfForms *forms, Assets *assets, const Scene *scene, uint32_t count,
                          Rect area, PdfForm *form, GError **error);

/* Call after the last of them. */
void pdf_forms_end(PdfForms *forms);
