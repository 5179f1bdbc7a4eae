#include "engine/id/maze_id.h"

#include "base/error.h"
#include "engine/maze/levels.h"

#include <string.h>

/* Five bits a character, without 0, 1, I and O. */
static const char ALPHABET[] = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

enum {

    SYMBOL_BITS = 5,
    GROUP_SYMBOLS = 4,
    MOST_SYMBOLS = 64,
    CHECK_BITS = 10,
    CHECK_POLYNOMIAL = 0x233,

    CHUNK_BITS = 6,
};

/* What follows the fixed fields is a list of these, each with a value. Zeros pad the end. */
typedef enum {
    TAG_END,
    TAG_WEAVE,
    TAG_BRAID,
    TAG_SCORE,
    TAG_HARDEST,
    TAG_LENGTH,
    TAG_BUILT_IN_SHAPE,
    TAG_OWN_SHAPE,
    TAG_BUILT_IN_REVEAL,
    TAG_OWN_REVEAL,
    TAG_LESSON,
    TAG_COUNT
} Tag;

static const unsigned VALUE_BITS[TAG_COUNT] = {
    [TAG_WEAVE] = 7,
    [TAG_BRAID] = 7,
    [TAG_SCORE] = 12,
    [TAG_HARDEST] = 1,
    [TAG_LENGTH] = 10,
    [TAG_BUILT_IN_SHAPE] = DIGEST_BITS,
    [TAG_OWN_SHAPE] = DIGEST_BITS,
    [TAG_BUILT_IN_REVEAL] = DIGEST_BITS,
    [TAG_OWN_REVEAL] = DIGEST_BITS,
    [TAG_LESSON] = DIGEST_BITS,
};

/* The widths of an ID's fields. A maze takes the first format that can hold it. */
typedef struct {
    uint32_t version;
    GridKind last_grid;
    unsigned grid_bits, algorithm_bits, ends_bits, style_bits, tag_bits;
} Format;

static const Format FORMATS[] = {
    {8, GRID_CIRCLE, 3, 4, 3, 3, 4},     /* "A" */
    {9, GRID_KIND_COUNT, 5, 5, 4, 4, 6}, /* "B" */
};

typedef struct {
    bool bits[MOST_SYMBOLS * SYMBOL_BITS];
    unsigned length, read;
} Bits;

static void put(Bits *bits, uint64_t value, unsigned width)
{
    while (width-- > 0) {
        bits->bits[bits->length++] = (value >> width) & 1;
    }
}

/* Gives zeros past the end. */
static uint32_t take(Bits *bits, unsigned width)
{
    uint32_t value = 0;
    for (; width > 0; width--, bits->read++) {
        value = value << 1 | (bits->read < bits->length && bits->bits[bits->read]);
    }
    return value;
}

/* Six bits at a time, lowest first, each with a bit that says whether more follow. */
static void put_count(Bits *bits, uint32_t count)
{
    do {
        put(bits, count, CHUNK_BITS);
        count >>= CHUNK_BITS;
        put(bits, count > 0, 1);
    } while (count > 0);
}

static uint32_t take_count(Bits *bits)
{
    uint32_t count = 0;
    unsigned shift = 0;
    do {
        count |= take(bits, CHUNK_BITS) << shift;
        shift += CHUNK_BITS;
    } while (take(bits, 1) && shift < 4 * CHUNK_BITS);
    return count;
}

/* CRC-10: catches every wrong character, and every swap of two neighbours. It is inverted, since
 * otherwise a zero character more or less at the end would pass. */
static uint32_t check_of(const Bits *bits)
{
    uint32_t check = (1U << CHECK_BITS) - 1;
    for (unsigned i = 0; i < bits->length; i++) {
        bool carry = (check >> (CHECK_BITS - 1) & 1) != bits->bits[i];
        check = (check << 1 ^ (carry ? CHECK_POLYNOMIAL : 0)) & ((1U << CHECK_BITS) - 1);
    }
    return check ^ ((1U << CHECK_BITS) - 1);
}

static void put_options(Bits *bits, const Format *format, const Recipe *recipe)
{
    bool is_reveal = recipe->picture_use == PICTURE_IS_REVEALED;
    uint32_t values[TAG_COUNT] = {
        [TAG_WEAVE] = recipe->weave,
        [TAG_BRAID] = recipe->braid,
        [TAG_SCORE] = recipe->goal.kind == GOAL_SCORE ? recipe->goal.value : 0,
        [TAG_HARDEST] = recipe->goal.kind == GOAL_HARDEST,
        [TAG_LENGTH] = recipe->goal.kind == GOAL_LENGTH ? recipe->goal.value : 0,
        [TAG_LESSON] = recipe->lesson_digest,
    };
    values[is_reveal ? TAG_BUILT_IN_REVEAL : TAG_BUILT_IN_SHAPE] = recipe->built_in_digest;
    values[is_reveal ? TAG_OWN_REVEAL : TAG_OWN_SHAPE] = recipe->walls_digest;
    for (Tag tag = TAG_WEAVE; tag < TAG_COUNT; tag++) {
        if (values[tag] != 0) {
            put(bits, tag, format->tag_bits);
            put(bits, values[tag], VALUE_BITS[tag]);
        }
    }
}

/* All of an ID but its check. */
static Bits spell(const Recipe *recipe)
{
    const Format *format = &FORMATS[recipe->grid > FORMATS[0].last_grid];
    Bits bits = {0};
    put(&bits, format->version, SYMBOL_BITS);
    put(&bits, recipe->seed, SEED_BITS);
    put(&bits, recipe->grid, format->grid_bits);
    put(&bits, recipe->algorithm, format->algorithm_bits);
    put(&bits, recipe->ends, format->ends_bits);
    put(&bits, recipe->style, format->style_bits);
    put_count(&bits, recipe->size.columns);
    put_count(&bits, recipe->size.rows);
    put_options(&bits, format, recipe);
    put(&bits, 0, (SYMBOL_BITS - bits.length % SYMBOL_BITS) % SYMBOL_BITS);
    return bits;
}

char *maze_id_format(const Recipe *recipe)
{
    Bits bits = spell(recipe);
    put(&bits, check_of(&bits), CHECK_BITS);
    GString *id = g_string_new(NULL);
    for (unsigned i = 0; bits.read < bits.length; i++) {
        if (i > 0 && i % GROUP_SYMBOLS == 0 && bits.read + SYMBOL_BITS < bits.length) {
            g_string_append_c(id, '-');
        }
        g_string_append_c(id, ALPHABET[take(&bits, SYMBOL_BITS)]);
    }
    return g_string_free(id, false);
}

/* Cuts the check off the end, and returns whether it fits the rest. */
static bool take_check(Bits *bits)
{
    bits->read = bits->length - CHECK_BITS;
    uint32_t check = take(bits, CHECK_BITS);
    bits->length -= CHECK_BITS;
    bits->read = 0;
    return check == check_of(bits);
}

static bool read_symbols(const char *id, Bits *bits, GError **error)
{
    for (const char *at = id; *at != '\0'; at++) {
        if (*at == '-' || g_ascii_isspace(*at)) {
            continue;
        }
        const char *symbol = strchr(ALPHABET, g_ascii_toupper(*at));
        if (symbol == NULL || bits->length == G_N_ELEMENTS(bits->bits)) {
            return refuse(error,
                          "\"%s\" is not a maze ID, which has only the digits 2 to 9 and letters "
                          "other than I and O; compare it with the print under the maze",
                          id);
        }
        put(bits, (uint64_t)(symbol - ALPHABET), SYMBOL_BITS);
    }
    if (bits->length <= CHECK_BITS || !take_check(bits)) {
        return refuse(error,
                      "the maze ID \"%s\" has a wrong or missing character; compare it with the "
                      "print under the maze",
                      id);
    }
    return true;
}

static bool take_options(Bits *bits, const Format *format, Recipe *recipe)
{
    uint32_t values[TAG_COUNT] = {0};
    for (uint32_t tag = take(bits, format->tag_bits); tag != TAG_END;
         tag = take(bits, format->tag_bits)) {
        if (tag >= TAG_COUNT) {
            return false;
        }
        values[tag] = take(bits, VALUE_BITS[tag]);
    }
    recipe->weave = values[TAG_WEAVE];
    recipe->braid = values[TAG_BRAID];
    recipe->lesson_digest = values[TAG_LESSON];
    if (values[TAG_SCORE] != 0) {
        recipe->goal = (Goal){GOAL_SCORE, values[TAG_SCORE]};
    } else if (values[TAG_LENGTH] != 0) {
        recipe->goal = (Goal){GOAL_LENGTH, values[TAG_LENGTH]};
    } else if (values[TAG_HARDEST] != 0) {
        recipe->goal.kind = GOAL_HARDEST;
    }
    bool is_reveal = values[TAG_BUILT_IN_REVEAL] != 0 || values[TAG_OWN_REVEAL] != 0;
    recipe->built_in_digest = values[is_reveal ? TAG_BUILT_IN_REVEAL : TAG_BUILT_IN_SHAPE];
    recipe->walls_digest = values[is_reveal ? TAG_OWN_REVEAL : TAG_OWN_SHAPE];
    if (recipe->built_in_digest != 0 || recipe->walls_digest != 0) {
        recipe->picture_use = is_reveal ? PICTURE_IS_REVEALED : PICTURE_SHAPES_MAZE;
    }
    return true;
}

/* One slip in a thousand passes the check, so nothing that was read is trusted. */
static bool is_possible(const Recipe *recipe)
{
    if (recipe->grid >= GRID_KIND_COUNT || recipe->algorithm >= ALGORITHM_COUNT ||
        recipe->ends >= ENDS_KIND_COUNT || recipe->style >= STYLE_COUNT ||
        MIN(recipe->size.columns, recipe->size.rows) < 2 ||
        MAX(recipe->size.columns, recipe->size.rows) > MOST_CELLS ||
        MAX(recipe->weave, recipe->braid) > 100) {
        return false;
    }
    const Tiling *tiling = tiling_of(recipe->grid);
    uint64_t tiles = tiling->count_tiles(recipe->size);
    bool has_target = recipe->goal.kind == GOAL_SCORE || recipe->goal.kind == GOAL_LENGTH;
    return tiles <= (has_target ? MOST_SEARCHED_CELLS : MOST_CELLS) &&
           (!tiling->is_round || recipe->size.columns == recipe->size.rows) &&
           (recipe->weave == 0 || tiling->crossing_sides > 0) &&
           (recipe->picture_use != PICTURE_IS_REVEALED ||
            (recipe->grid == GRID_SQUARE && recipe->ends == ENDS_OPPOSITE));
}

/* A recipe has one spelling, which unmasks most of the slips that pass the check. */
static bool is_spelling_of(const Bits *bits, const Recipe *recipe)
{
    Bits proper = spell(recipe);
    return proper.length == bits->length && memcmp(proper.bits, bits->bits, bits->length) == 0;
}

bool maze_id_parse(const char *id, Recipe *recipe, GError **error)
{
    Bits bits = {0};
    if (!read_symbols(id, &bits, error)) {
        return false;
    }
    /* An unknown version fails at the end, as no recipe is spelled with it. */
    const Format *format = &FORMATS[take(&bits, SYMBOL_BITS) != FORMATS[0].version];
    *recipe = (Recipe){.seed = (uint64_t)take(&bits, SEED_BITS - 32) << 32};
    recipe->seed |= take(&bits, 32);
    recipe->grid = (GridKind)take(&bits, format->grid_bits);
    recipe->algorithm = (Algorithm)take(&bits, format->algorithm_bits);
    recipe->ends = (EndsKind)take(&bits, format->ends_bits);
    recipe->style = (Style)take(&bits, format->style_bits);
    recipe->size.columns = take_count(&bits);
    recipe->size.rows = take_count(&bits);
    if (!take_options(&bits, format, recipe) || !is_possible(recipe) ||
        !is_spelling_of(&bits, recipe)) {
        return refuse(error, "the maze ID \"%s\" is mistyped, or comes from a newer mazebook", id);
    }
    return true;
}
