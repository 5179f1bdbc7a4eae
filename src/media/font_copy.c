#include "media/font_copy.h"

#include "base/text_file.h"

#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LARGEST_FONT = 500 << 20 };

static char *copy_to_memory(GBytes *font)
{
    size_t length = 0;
    const void *bytes = g_bytes_get_data(font, &length);
    int descriptor = memfd_create("font", MFD_CLOEXEC);
    if (descriptor >= 0 && write(descriptor, bytes, length) == (ssize_t)length) {
        return g_strdup_printf("/proc/self/fd/%d", descriptor);
    }
    if (descriptor >= 0) {
        close(descriptor);
    }
    return NULL;
}

const char *font_copy_path(const char *path)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static GHashTable *copies; /* By the checksum of their bytes. */
    g_autoptr(GBytes) font = text_file_read(path, "font", LARGEST_FONT, NULL);
    if (font == NULL) {
        return NULL;
    }
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, font);
    pthread_mutex_lock(&lock);
    copies = copies ? copies : g_hash_table_new(g_str_hash, g_str_equal);
    char *copy = g_hash_table_lookup(copies, checksum);
    if (copy == NULL && (copy = copy_to_memory(font)) != NULL) {
        g_hash_table_insert(copies, g_steal_pointer(&checksum), copy);
    }
    pthread_mutex_unlock(&lock);
    return copy;
}
