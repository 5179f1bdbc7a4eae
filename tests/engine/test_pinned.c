/* These tables are stored data. The IDs are in print and the seeds in people's configs, so a
 * failure here is mended in the code, never in a table. Add rows for what is new. */
#include "engine/checks.h"

#include "media/built_in_shapes.h"
#include "media/shapes.h"
#include "support/book.h"
#include "support/fingerprint.h"

static const struct {
    const char *id, *fingerprint, *lesson;
} MAZES[] = {
    {"ACXL-VFXV-222S-9JP9", "a4df3816713372ae", NULL},               /* backtracker */
    {"A9LW-FS3R-2A2S-9J9M", "68351dc51947b00e", NULL},               /* kruskal */
    {"AREP-X75C-2J2S-9J5D", "3d03cf6ff32b82ca", NULL},               /* prim */
    {"AP2C-RD8X-2S2S-9JDC", "e59441e08e78db95", NULL},               /* wilson */
    {"AY7F-VNMM-322S-9J7F", "5f184ec8939dc6a4", NULL},               /* hunt-and-kill */
    {"AKTE-S2BL-3A2S-9J8R", "7ae8f369fc1682ec", NULL},               /* growing-tree */
    {"ACLQ-NUWL-622Q-92CQ", "56582e07fe22afed", NULL},               /* hex */
    {"AF94-VETQ-AS3C-82JG", "ac97013d048b68b9", NULL},               /* triangle */
    {"APCY-XVAU-EA2W-92TN", "9a494e569bd9c9e5", NULL},               /* circle */
    {"A9QA-JCPV-A32Y-6J88", "3d64bd06bba6598d", NULL},               /* ends longest */
    {"AZRL-J9FM-243A-C28G", "69527c0099651bab", NULL},               /* ends center */
    {"AK2M-K4WX-242G-5J24", "e5f2a7d0ee265b93", NULL},               /* ends center, small */
    {"ACRM-BZ96-E52J-62MV", "c1ba7709829cf5f8", NULL},               /* ends random */
    {"ADDX-8KVB-2248-JMFG-6J36", "2e91ee2ac1aad14c", NULL},          /* shape */
    {"A4WT-C368-E23J-E5G4-QJFT", "80b2ad99b0258442", NULL},          /* shape on a circle */
    {"A7CW-MZDP-224A-N6FS-VJ5P", "ce4e4faf4dc7b1f2", NULL},          /* reveal */
    {"AC7A-XJ3K-2242-K2MS-TEK4-UEEUB", "6a33fc2cbb24a696", NULL},    /* reveal, woven, level 9 */
    {"AH8G-5EGQ-222Y-9JRJ-8Q", "6232d28226394880", NULL},            /* weave */
    {"A3CD-35XC-622Y-9JRJ-AM", "f6cde33b98884b25", NULL},            /* weave on hex */
    {"ATEF-E4N6-222Y-9K8A-3V", "3c94bdf03c618c97", NULL},            /* braid */
    {"A56T-EJS9-222C-4KJ4-2T6", "df65ae3c5f6403ae", NULL},           /* level 1 */
    {"AYBC-HZTM-6A2S-AKJF-JMZ", "0272286d01f512e2", NULL},           /* level 5 */
    {"AXP8-F4NV-225L-ZKNG-JLQ", "97d6d8b1988bad1f", NULL},           /* level 10 */
    {"AF7R-MS23-237L-D2P2-KWE7-FFF8-895", "cea8a1899ac8ff82", NULL}, /* level 6 with everything */
    {"A5SR-H6DL-222W-94AD2", "8f9fb0119cab9a3f", NULL},              /* hardest */
    {"AST3-HSLG-222E-5LJC-C69L-KQ", "f14e3f8d0651cc25", "count 1..20"},
    {"ACXD-SZBJ-222G-64JF-CFQP-UZ", "3efc8801b31766a1", "letters A..Z"},
    {"AZ9U-N3TA-222E-5LJB-CPDV-85", "918dd49a66f62dee", "spell BUTTERFLY"},
    {"AMM7-PL99-222W-9KJF-LJKE-JRH", "3c831cb2d2f55275", "multiples 3"},
    {"AL4M-JLU5-2A2N-7KJA-GJ6U-AN4", "0b3299c3b657f0a6", "add 20"},
    {"AL9L-XLGN-2A2N-83JA-GN34-2SS", "26fcfc535f35ee14", "times 2..9"},
    {"BCXL-VFXV-6522-S825L", "fe4dabeb1b40837c", NULL}, /* brick */
    {"BCXL-VFXV-6282-LDJE-5ES5", "e562261af4e4d378", NULL},
    {"BCXL-VFXV-6223-4JJA-Y5DB-KJ6Y", "a5f729633b361feb", NULL},
    {"BCXL-VFXV-7522-S82LP", "bc89333f53574907", NULL}, /* octagon */
    {"BCXL-VFXV-7282-UA2E-5E8D", "24e8a666330911fb", NULL},
    {"BCXL-VFXV-7223-AB2A-Y5DB-KJK7", "891ebac7aba2f51b", NULL},
    {"BCXL-VFXV-8522-S82JH", "6487b1933687e26d", NULL}, /* pentagon */
    {"BCXL-VFXV-8282-UA2E-5EU2", "985fbc5c6f6926fc", NULL},
    {"BCXL-VFXV-8223-NE2A-Y5DB-KJ23", "d36faed0959441e9", NULL},
};

/* Flags, and the ID of the last maze that they give. */
static const char *const SEEDS[][2] = {
    {"--seed 1", "ACXL-VFXV-222W-9KJF-J45"},
    {"--seed rain --paper a4 --per-page 4 --count 4 --difficulty 2..5", "AU7V-SB2F-222U-A3JF-JMR"},
    {"--seed 2027 --paper 6x9in --grid circle --count 2", "AVBX-45EM-E22L-6KJF-J7M"},
    {"--seed 3 --shape cat", "AREP-X75C-2248-MMG4-QJZ5"},
    {"--seed 4 --reveal heart", "AP2C-RD8X-2242-K6DB-KJPE"},
    {"--seed 5 --versions 3 --size 20", "ADDV-WRWM-223A-C23A"},
};

static void assert_fingerprint(const char *name, const GString *text, const char *wanted)
{
    g_autofree char *found = fingerprint_finish(text);
    if (!g_str_equal(found, wanted)) {
        fail_msg("%s now gives %s", name, found);
    }
}

static void printed_ids_keep_their_mazes(void **state)
{
    g_autoptr(Shapes) shapes = shapes_new();
    for (size_t i = 0; i < G_N_ELEMENTS(MAZES); i++) {
        Recipe recipe;
        assert_true(maze_id_parse(MAZES[i].id, &recipe, NULL));
        const BuiltInShape *shape = built_in_shape_with_digest(recipe.built_in_digest);
        recipe.picture = shape ? shapes_get(shapes, shape->choice.name, NULL) : NULL;
        g_autoptr(Maze) maze = make(&recipe);
        g_autoptr(GString) text = g_string_new(NULL);
        fingerprint_add_maze(text, maze);
        if (MAZES[i].lesson != NULL) {
            Lesson lesson;
            assert_true(lesson_parse(MAZES[i].lesson, &lesson, NULL));
            fingerprint_add_clues(text, &lesson, maze, recipe.seed);
        }
        assert_fingerprint(MAZES[i].id, text, MAZES[i].fingerprint);
    }
}

static void built_in_shapes_keep_their_outlines(void **state)
{
    g_auto(GStrv) names = g_strsplit(
        "airplane apple bear boat bone butterfly car carrot castle cat cheese dinosaur dog duck "
        "elephant fish flower heart house moon mouse owl pumpkin rabbit rocket snowman star train "
        "tree truck turtle whale",
        " ", -1);
    g_autoptr(Shapes) shapes = shapes_new();
    g_autoptr(GString) text = g_string_new(NULL);
    for (char **name = names; *name != NULL; name++) {
        g_autoptr(Maze) maze = make(&(Recipe){.size = {70, 70},
                                              .picture_use = PICTURE_SHAPES_MAZE,
                                              .picture = shapes_get(shapes, *name, NULL)});
        fingerprint_add_maze(text, maze);
    }
    assert_fingerprint("the shapes", text, "8ad01344c04642cc");
}

static void assert_last_id(const char *words, const char *id)
{
    g_autoptr(JsonObject) plan = plan_book("%s", words);
    assert_string_equal(planned_text(plan, planned_count(plan) - 1, "id"), id);
}

static void seeds_keep_their_ids(void **state)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SEEDS); i++) {
        assert_last_id(SEEDS[i][0], SEEDS[i][1]);
    }
    write_file("rain.ini",
               "seed = 7\ntitle = Rain\n[chapter One]\ncount = 2\n[chapter Two]\ngrid = hex\n");
    assert_last_id("rain.ini", "ACQC-DK96-622S-AKJF-JHN");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(printed_ids_keep_their_mazes),
        TEST(built_in_shapes_keep_their_outlines),
        TEST(seeds_keep_their_ids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
