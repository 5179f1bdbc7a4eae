/* The pictures in templates/shapes. Each has an SVG, for markers, and a stored bitmap, for mazes,
 * so that no library's version can change a printed ID's maze. */
#include "media/built_in_shapes.h"

#include "base/data_folder.h"
#include "engine/maze/recipe.h"

static const BuiltInShape SHAPES[] = {
    {{"airplane", "an airplane seen from above"}, 15},
    {{"apple", "an apple with a layout"}, 17},
    {{"bear", "a teddy bear"}, 24},
    {{"boat", "a sailing boat"}, 14},
    {{"bone", "a dog's bone"}, 16},
    {{"butterfly", "a butterfly with open wings"}, 22},
    {{"car", "a little car"}, 16},
    {{"carrot", "a carrot with its leaves"}, 24},
    {{"castle", "a castle with three towers"}, 20},
    {{"cat", "a sitting cat with its tail up"}, 19},
    {{"cheese", "a wedge of cheese with holes"}, 18},
    {{"dinosaur", "a long-necked dinosaur"}, 17},
    {{"dog", "a standing dog wagging its tail"}, 20},
    {{"duck", "a rubber duck"}, 15},
    {{"elephant", "an elephant raising its trunk"}, 22},
    {{"fish", "a swimming fish"}, 17},
    {{"flower", "a flower with two leaves"}, 25},
    {{"heart", "a heart"}, 13},
    {{"house", "a house with a chimney"}, 14},
    {{"moon", "a crescent moon"}, 15},
    {{"mouse", "a mouse with round ears and a long tail"}, 23},
    {{"owl", "an owl with big eyes"}, 20},
    {{"pumpkin", "a grinning jack-o'-lantern"}, 17},
    {{"rabbit", "a sitting rabbit"}, 18},
    {{"rocket", "a rocket with a porthole"}, 17},
    {{"snowman", "a snowman in a top hat"}, 23},
    {{"star", "a five-pointed star"}, 15},
    {{"train", "a steam engine"}, 21},
    {{"tree", "a Christmas tree"}, 18},
    {{"truck", "a delivery truck"}, 16},
    {{"turtle", "a walking turtle"}, 19},
    {{"whale", "a whale blowing a spout"}, 19},
};

const Choice *built_in_shape_choice(unsigned index)
{
    return index < G_N_ELEMENTS(SHAPES) ? &SHAPES[index].choice : NULL;
}

const BuiltInShape *built_in_shape_named(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SHAPES); i++) {
        if (g_ascii_strcasecmp(name, SHAPES[i].choice.name) == 0) {
            return &SHAPES[i];
        }
    }
    return NULL;
}

uint32_t built_in_shape_digest(const BuiltInShape *shape)
{
    return shape ? recipe_digest(hash_text(0, shape->choice.name)) : 0;
}

const BuiltInShape *built_in_shape_with_digest(uint32_t digest)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SHAPES); i++) {
        if (built_in_shape_digest(&SHAPES[i]) == digest) {
            return &SHAPES[i];
        }
    }
    return NULL;
}

char *built_in_shape_path(const BuiltInShape *shape, const char *extension)
{
    g_autofree char *name = g_strconcat(shape->choice.name, extension, NULL);
    return data_path("templates/shapes", name);
}
