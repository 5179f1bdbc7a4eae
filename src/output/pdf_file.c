#include "output/pdf_file.h"

#include "base/error.h"
#include "media/cairo_cleanup.h"
#include "output/byte_array.h"

#include <cairo-pdf.h>

static const gint64 FIXED_DATE = 946684800; /* The start of the year 2000. */

cairo_surface_t *pdf_surface_new(cairo_write_func_t write, void *closure, Size page)
{
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(write, closure, page.width, page.height);
    const char *epoch = g_getenv("SOURCE_DATE_EPOCH");
    gint64 seconds = FIXED_DATE;
    g_ascii_string_to_signed(epoch ? epoch : "", 10, 0, G_MAXUINT32, &seconds, NULL);
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(seconds);
    g_autofree char *date = g_date_time_format_iso8601(time);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, date);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "mazebook");
    return surface;
}

static cairo_status_t pass_on(void *closure, const unsigned char *bytes, unsigned int length)
{
    const PdfFile *pdf = closure;
    if (pdf->is_abandoned) {
        return CAIRO_STATUS_SUCCESS;
    }
    return pdf->unfinished != NULL ? byte_array_write(pdf->unfinished, bytes, length)
                                   : staged_file_write(pdf->file, bytes, length);
}

PdfFile *pdf_file_new(StagedFile *file, Size page, PrintFinish finish)
{
    PdfFile *pdf = g_new0(PdfFile, 1);
    pdf->file = file;
    pdf->finish = finish;
    pdf->unfinished = finish.gray || finish.shop ? g_byte_array_new() : NULL;
    g_autoptr(cairo_surface_t) surface = pdf_surface_new(pass_on, pdf, page);
    pdf->cr = cairo_create(surface);
    return pdf;
}

void pdf_file_free(PdfFile *pdf)
{
    if (pdf != NULL) {
        /* Cairo gives every PDF a proper end. A pipe cannot be taken back, and its reader would
         * print the pages so far as if they were the book. */
        pdf->is_abandoned = true;
        cairo_surface_finish(cairo_get_target(pdf->cr));
        cairo_destroy(pdf->cr);
        g_clear_pointer(&pdf->unfinished, g_byte_array_unref);
        g_free(pdf);
    }
}

bool pdf_file_close(PdfFile *pdf, GError **error)
{
    cairo_surface_t *surface = cairo_get_target(pdf->cr);
    cairo_surface_finish(surface);
    if (!staged_file_check(pdf->file, error)) {
        return false;
    }
    if (cairo_surface_status(surface) != CAIRO_STATUS_SUCCESS) {
        return fail_with(error, "writing the PDF failed: %s",
                         cairo_status_to_string(cairo_surface_status(surface)));
    }
    if (pdf->unfinished == NULL) {
        return staged_file_close(pdf->file, error);
    }
    g_autoptr(GBytes) raw = g_byte_array_free_to_bytes(g_steal_pointer(&pdf->unfinished));
    g_autoptr(GBytes) finished = print_finish_apply(&pdf->finish, raw, error);
    return finished != NULL && staged_file_fill(pdf->file, finished, error);
}
