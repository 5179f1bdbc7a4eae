#include "media/picture_jpeg.h"

#include <stddef.h>
#include <string.h>

/* A JPEG file is a row of segments: MARKER, a kind, a 16-bit length and the contents. */
enum {
    MARKER = 0xff,
    BASELINE_FRAME = 0xc0,
    PROGRESSIVE_FRAME = 0xc2,
    FIRST_RESTART = 0xd0,
    LAST_RESTART = 0xd7,
    END_OF_IMAGE = 0xd9,
    START_OF_SCAN = 0xda,
    JFIF_NOTE = 0xe0,
    PROFILE_NOTE = 0xe2,
    ADOBE_NOTE = 0xee,
    COMMENT = 0xfe,
};

enum { MARKER_SIZE = 2, HEADER_SIZE = 4, CHANNELS_OFFSET = 9, PROFILE_OFFSET = 18 };

static const char PROFILE_START[] = "ICC_PROFILE";

/* The JFIF and Adobe notes are not metadata: they say how the colors are coded. */
static bool is_metadata(uint8_t kind)
{
    return kind > JFIF_NOTE && kind <= COMMENT && kind != ADOBE_NOTE;
}

/* Passes over padding and the coded pixels, with their escaped bytes and restart marks. */
static const uint8_t *find_segment(const uint8_t *at, const uint8_t *end)
{
    for (; end - at >= MARKER_SIZE; at++) {
        if (at[0] == MARKER && at[1] != 0 && at[1] != MARKER &&
            (at[1] < FIRST_RESTART || at[1] > LAST_RESTART)) {
            return at;
        }
    }
    return end;
}

bool jpeg_outline_read(JpegOutline *outline, GBytes *file)
{
    size_t size = 0;
    const uint8_t *start = g_bytes_get_data(file, &size);
    const uint8_t *end = start + size;
    g_autoptr(GByteArray) bare = g_byte_array_append(g_byte_array_new(), start, MARKER_SIZE);
    g_autoptr(GByteArray) profile = g_byte_array_new();
    const uint8_t *at = find_segment(start + MARKER_SIZE, end);
    while (end - at >= HEADER_SIZE && at[1] != END_OF_IMAGE) {
        uint8_t kind = at[1];
        ptrdiff_t length = MARKER_SIZE + (at[2] << 8 | at[3]);
        if (length > end - at) {
            return false;
        }
        if (kind >= BASELINE_FRAME && kind <= PROGRESSIVE_FRAME && length > CHANNELS_OFFSET) {
            outline->channels = at[CHANNELS_OFFSET];
        }
        if (kind == PROFILE_NOTE && length > PROFILE_OFFSET &&
            memcmp(at + HEADER_SIZE, PROFILE_START, sizeof PROFILE_START) == 0) {
            g_byte_array_append(profile, at + PROFILE_OFFSET, (guint)(length - PROFILE_OFFSET));
        }
        const uint8_t *next = find_segment(at + length, end);
        if (!is_metadata(kind)) {
            g_byte_array_append(bare, at, (guint)(kind == START_OF_SCAN ? next - at : length));
        }
        at = next;
    }
    if (at == end || at[1] != END_OF_IMAGE) {
        return false;
    }
    /* Phones put more pictures and video after the end, with metadata of their own. */
    g_byte_array_append(bare, at, MARKER_SIZE);
    outline->profile =
        profile->len > 0 ? g_byte_array_free_to_bytes(g_steal_pointer(&profile)) : NULL;
    outline->bare = g_byte_array_free_to_bytes(g_steal_pointer(&bare));
    return true;
}
