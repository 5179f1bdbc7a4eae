#include "config/art_use.h"

#include "media/art_library.h"

static bool has_library_art(PictureTurns pictures)
{
    bool has_any = false;
    for (uint32_t i = 0; i < pictures.count; i++) {
        has_any |= art_is_in_library(pictures.items[i]);
    }
    return has_any;
}

static bool theme_has_library_art(const Theme *theme)
{
    bool has_any = has_library_art(theme->above) || has_library_art(theme->below);
    for (uint32_t i = 0; i < theme->scenes.count; i++) {
        has_any |= art_is_in_library(theme->scenes.items[i].hero) ||
                   art_is_in_library(theme->scenes.items[i].goal);
    }
    return has_any;
}

bool config_uses_art_library(const Config *config)
{
    bool uses_any = art_is_in_library(config->book.cover_image.value);
    for (uint32_t i = 0; i < config->chapter_count; i++) {
        const Settings *chapter = &config->chapters[i].settings;
        uses_any |= has_library_art(chapter->shape.value) ||
                    has_library_art(chapter->reveal.value) ||
                    has_library_art(chapter->frame.value) ||
                    (chapter->markers.value == MARKERS_PICTURES &&
                     (has_library_art(chapter->start_image.value) ||
                      has_library_art(chapter->finish_image.value))) ||
                    (chapter->markers.value == MARKERS_SCENE &&
                     theme_has_library_art(chapter->theme.value));
    }
    return uses_any;
}
