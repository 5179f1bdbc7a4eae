#include "pages/characters.h"

static const double PICTURE_IN_DISC = 0.68, MIDDLE_DISC = 0.46, RING_DISC = 0.25;

static void add_if_new(Characters *characters, const Plan *plan, uint32_t maze, bool is_hero)
{
    const ThemeScene *scene = plan_scene(plan, maze);
    const char *path = scene == NULL ? NULL : is_hero ? scene->hero : scene->goal;
    bool is_new = path != NULL && characters->count < MOST_CHARACTERS;
    for (uint32_t i = 0; is_new && i < characters->count; i++) {
        is_new = !g_str_equal(characters->paths[i], path);
    }
    if (is_new) {
        characters->themes[characters->count] = plan_chapter_of(plan, maze)->settings->theme.value;
        characters->paths[characters->count++] = path;
    }
}

Characters characters_choose(const Plan *plan, MazeRun run)
{
    /* Each chapter's first hero, then each one's second, and so on. */
    Characters characters = {0};
    uint32_t last = 0;
    for (uint32_t round = 0; round < 2 * MOST_CHARACTERS; round++) {
        for (uint32_t i = 0; i < plan->chapter_count; i++) {
            uint32_t maze = plan->chapters[i].first_maze + round;
            if (round < plan->chapters[i].count && maze >= run.first &&
                maze < run.first + run.count) {
                add_if_new(&characters, plan, maze, true);
                last = plan_scene(plan, maze) != NULL ? maze : last;
            }
        }
    }
    if (characters.count == 1) { /* A cover needs one at each side. */
        add_if_new(&characters, plan, last, false);
    }
    return characters;
}

void characters_draw_one(const Characters *characters, uint32_t index, Rect box, Point toward,
                         Canvas *canvas)
{
    const Theme *theme = characters->themes[index];
    Point center = rect_center(box);
    double rim = box.width * 0.022;
    bool is_gray = canvas->scene->palette.space == SPACE_GRAY;
    canvas->ground = is_gray ? WHITE : theme->sky_color;
    canvas_fill(canvas, path_new_disc(center, (box.width - rim) / 2), TONE_OF(canvas->ground));
    canvas_stroke(canvas, path_new_disc(center, (box.width - rim) / 2), is_gray ? rim / 3 : rim,
                  TONE_OF(is_gray ? BLACK : theme->wall_color));
    canvas_picture_facing(canvas, characters->paths[index],
                          rect_shrink(box, box.width * (1 - PICTURE_IN_DISC) / 2), toward);
}

void characters_draw_ring(const Characters *characters, Rect box, Canvas *canvas)
{
    Point center = rect_center(box);
    uint32_t in_ring = characters->count > 3 ? characters->count - 1 : 0;
    double middle = box.width * (in_ring > 0 ? MIDDLE_DISC : 0.7);
    double small = box.width * RING_DISC;
    characters_draw_one(characters, 0, rect_around(center, (Size){middle, middle}), center, canvas);
    for (uint32_t i = 0; i < in_ring; i++) {
        double angle = 2 * G_PI * (i + 0.5) / in_ring;
        Point place =
            point_toward(center, (Point){sin(angle), -cos(angle)}, (box.width - small) / 2);
        characters_draw_one(characters, i + 1, rect_around(place, (Size){small, small}), center,
                            canvas);
    }
}
