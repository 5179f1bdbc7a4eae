#pragma once

#include <glib.h>
#include <qpdf/qpdf-c.h>
#include <stdbool.h>
#include <stdint.h>

/* Makes every color DeviceGray. Errors of qpdf's own stay in pdf, for the caller to collect. */
bool print_finish_gray(qpdf_data pdf, uint32_t threads, GError **error);
