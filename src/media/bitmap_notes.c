#include "media/bitmap_notes.h"

#include <libexif/exif-data.h>
#include <stdint.h>
#include <string.h>

/* Both formats are a row of chunks, each with a name and a length of four bytes. */
enum { WORD = 4, CHUNK_HEADER = 2 * WORD, PNG_HEADER = 8, WEBP_HEADER = 12 };

static const char EXIF_START[] = "Exif\0";
static const double GAMMA_UNIT = 100000;

static uint32_t read_word(const uint8_t *bytes, bool is_big_endian)
{
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    return is_big_endian ? GUINT32_FROM_BE(word) : GUINT32_FROM_LE(word);
}

static int read_orientation(const uint8_t *bytes, uint32_t length)
{
    g_autoptr(GByteArray) whole = g_byte_array_new();
    if (length < sizeof EXIF_START || memcmp(bytes, EXIF_START, sizeof EXIF_START) != 0) {
        g_byte_array_append(whole, (const uint8_t *)EXIF_START, sizeof EXIF_START);
    }
    g_byte_array_append(whole, bytes, length);
    ExifData *exif = exif_data_new_from_data(whole->data, whole->len);
    const ExifEntry *entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int orientation = entry != NULL && entry->size >= 2
                          ? exif_get_short(entry->data, exif_data_get_byte_order(exif))
                          : 0;
    exif_data_unref(exif);
    return orientation;
}

BitmapNotes bitmap_notes_read(GBytes *file, bool is_png)
{
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(file, &size);
    BitmapNotes notes = {.is_whole = !is_png &&
                                     size >= CHUNK_HEADER + (size_t)read_word(bytes + WORD, false)};
    bool is_srgb = false;
    for (size_t at = is_png ? PNG_HEADER : WEBP_HEADER; at + CHUNK_HEADER <= size;) {
        const char *name = (const char *)bytes + at + (is_png ? WORD : 0);
        uint32_t length = read_word(bytes + at + (is_png ? 0 : WORD), is_png);
        size_t start = at + CHUNK_HEADER;
        at = start + length + (is_png ? WORD : length % 2);
        if (start + length > size) {
            break;
        }
        notes.is_whole |= memcmp(name, "IEND", WORD) == 0 && at <= size;
        is_srgb |= memcmp(name, "sRGB", WORD) == 0;
        if (g_ascii_strncasecmp(name, "EXIF", WORD) == 0) {
            notes.orientation = read_orientation(bytes + start, length);
        } else if (memcmp(name, "gAMA", WORD) == 0 && length == WORD) {
            notes.gamma = GAMMA_UNIT / MAX(read_word(bytes + start, true), 1);
        } else if (memcmp(name, "ICCP", WORD) == 0 && notes.profile == NULL) {
            notes.profile = g_bytes_new_from_bytes(file, start, length);
        }
    }
    notes.gamma = is_srgb ? 0 : notes.gamma;
    return notes;
}
