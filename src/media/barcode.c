#include "media/barcode.h"

#include <glib.h>
#include <limits.h>
#include <zint.h>

Barcode barcode_of_isbn(const char *isbn)
{
    g_autoptr(GString) digits = g_string_new(NULL);
    for (; *isbn != '\0'; isbn++) {
        if (g_ascii_isalnum(*isbn)) {
            g_string_append_c(digits, *isbn);
        }
    }
    struct zint_symbol *symbol = ZBarcode_Create();
    symbol->symbology = BARCODE_ISBNX;
    ZBarcode_Encode(symbol, (const unsigned char *)digits->str, (int)digits->len);
    Barcode barcode = {0};
    g_strlcpy(barcode.digits, (const char *)symbol->text, sizeof barcode.digits);
    for (int i = 0; i < BARCODE_MODULES; i++) {
        barcode.is_dark[i] = symbol->encoded_data[0][i / CHAR_BIT] >> i % CHAR_BIT & 1;
    }
    ZBarcode_Delete(symbol);
    return barcode;
}
