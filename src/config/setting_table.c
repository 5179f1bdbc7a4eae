/* A new setting is a field of Settings, a row here, and its use. */
#include "config/setting_table.h"

#include "config/papers.h"
#include "config/spelling.h"
#include "config/theme_file.h"
#include "config/value_file.h"
#include "config/value_number.h"
#include "config/value_text.h"
#include "config/value_word.h"
#include "media/built_in_shapes.h"
#include "media/phrases.h"

#define TYPE_OF(field) __typeof__(((Settings *)NULL)->field)
#define FIELD(field)                                                                               \
    .origin_offset = offsetof(Settings, field) + offsetof(TYPE_OF(field), origin),                 \
    .value_offset = offsetof(Settings, field) + offsetof(TYPE_OF(field), value),                   \
    .value_size = sizeof(__typeof__(((Settings *)NULL)->field.value)[1])
#define BOOK(field, name, description) .choice = {name, description}, FIELD(field)
#define CHAPTER(field, name, description) BOOK(field, name, description), .is_for_chapters = true
#define MINOR .is_minor = true

#define WORDS(...)                                                                                 \
    .words = (const char *const[])                                                                 \
    {                                                                                              \
        __VA_ARGS__, NULL                                                                          \
    }

/* The kinds of value. The words of a ONE_OF stand in the order of its enum. */
#define ONE_OF(first, ...) .read = value_read_choice, WORDS(first, __VA_ARGS__), .initial = (first)
#define TURNS(list, first)                                                                         \
    .read = value_read_choices, .choices = (list), .initial = (first), .values = "one or more of "
#define YES_OR_NO(usual) .read = value_read_yes_or_no, WORDS("yes", "no"), .initial = (usual)
#define WHOLE(limit) .read = value_read_whole, .least = 1, .most = (limit)
#define LENGTH(from, to) .read = value_read_length, .least = (from), .most = (to)
#define TEXT .read = value_read_text, .form = FORM_TEXT, .values = "text"
#define PATH(what) .read = value_read_file, .form = FORM_PATH, .off = "none", .values = (what)
#define COLOR(reader, usual)                                                                       \
    .read = (reader), .initial = (usual), .values = "a color's name, or #rrggbb",                  \
    WORDS("black", "gray", "red", "orange", "green", "teal", "blue", "navy", "purple", "brown")
#define PERCENTS                                                                                   \
    .read = value_read_percents, .off = "none", .initial = "0%",                                   \
    .values = "a whole percentage from 0% to 100%, or a ramp such as 0..40%"
#define IMAGES                                                                                     \
    .read = value_read_images, .form = FORM_PATH,                                                  \
    .values = "one or more of a library picture, an SVG, PNG, JPEG or WebP "                       \
              "file, or a folder of them"
#define PICTURES                                                                                   \
    .read = value_read_pictures, .form = FORM_PATH, .choices = built_in_shape_choice,              \
    WORDS("none"), .initial = "none",                                                              \
    .values = "one or more of a built-in shape, a library picture, an SVG, PNG, JPEG or WebP "     \
              "file, a folder of them, "                                                           \
              "text:ANA or none"

static const Setting SETTINGS[] = {
    {BOOK(seed, "seed", "decides every maze: one seed always gives one book"), MINOR,
     .read = value_read_seed, WORDS("random"), .values = "a whole number, a word or random",
     .fallback = "the config's base name; random with no config"},
    {BOOK(paper, "paper", "the size of a page, or of a booklet's sheet"), .read = value_read_paper,
     .choices = paper_choice, .initial = "letter",
     .values = "a name such as letter or a4, or a size such as 6x9in or 210x297mm"},
    {BOOK(orientation, "orientation", "which way the paper is turned"),
     ONE_OF("portrait", "landscape"), .fallback = "portrait, or as the paper's size is written"},
    {BOOK(margin, "margin", "the clear border of every page"), LENGTH(0, 50 * INCH),
     .initial = "0.5in", .values = "a length up to 50in, such as 0.5in or 15mm"},
    {BOOK(pages, "pages", "the finished page count, which chapters with no count fill"),
     WHOLE(MOST_MAZES), .values = "a whole number from 1 to 100,000",
     .fallback = "as many as the mazes need"},
    {BOOK(title, "title", "the title; without one there is no front matter"), TEXT},
    {BOOK(subtitle, "subtitle", "the line under the title"), MINOR, TEXT},
    {BOOK(author, "author", "the name on the title page and the cover"), MINOR, TEXT},
    {BOOK(copyright, "copyright", "the notice on the copyright page"), MINOR, TEXT},
    {BOOK(isbn, "isbn", "the ISBN on the copyright page, and in a Lulu cover's barcode"), MINOR,
     .read = value_read_isbn, .form = FORM_NAME,
     .values = "13 or 10 digits, with or without hyphens"},
    {BOOK(instructions, "instructions", "how to play, in your own words"), MINOR, TEXT,
     .fallback = "words that fit the book's mazes"},
    {BOOK(front_matter, "front-matter", "the pages that come before the mazes"),
     .read = value_read_front_matter,
     WORDS("title", "copyright", "how-to-play", "contents", "openings"), .off = "none",
     .values = "one or more of ", .fallback = "those that have something to say"},
    {BOOK(page_numbers, "page-numbers", "numbers the pages"), MINOR, YES_OR_NO("yes"),
     .fallback = "yes; no on worksheets"},
    {BOOK(running_heads, "running-heads", "prints the title and chapter at the top of pages"),
     MINOR, YES_OR_NO("yes"), .fallback = "yes; no on worksheets"},
    {BOOK(text_size, "text-size", "the size of ordinary type"), LENGTH(7, 36), .initial = "12pt",
     .values = "a length from 7pt to 36pt"},
    {BOOK(answers, "answers", "where the answer key goes"),
     ONE_OF("end", "chapter", "back", "separate", "none"),
     .fallback = "end; separate for worksheets"},
    {BOOK(solution_color, "solution-color", "the color of the way through, in the key"), MINOR,
     COLOR(value_read_ink, "#d0281e")},
    {BOOK(ids, "ids", "prints each maze's ID under it"), MINOR, YES_OR_NO("yes")},
    {BOOK(level_dots, "level-dots", "shows each maze's level beside its label"), MINOR,
     YES_OR_NO("yes")},
    {BOOK(language, "language", "the language of the printed phrases"), MINOR,
     .read = value_read_choice, .choices = language_choice, .initial = "en"},
    {BOOK(font, "font", "the typeface"), MINOR, .read = value_read_font, .form = FORM_PATH,
     .values = "a family's name, or a font file", .fallback = "Andika, which is bundled"},
    {BOOK(printer, "printer", "whose rules the pages keep to"),
     ONE_OF("home", "kdp", "lulu", "ingram")},
    {BOOK(ink, "ink", "whether the pages have color; the cover always does"), MINOR,
     ONE_OF("color", "gray"), .fallback = "color; gray at print shops, except on premium stock"},
    {BOOK(bleed, "bleed", "lets frames run off the edge of a print shop's page"), MINOR,
     YES_OR_NO("no")},
    {BOOK(stock, "stock", "the print shop's paper, which decides the spine"),
     ONE_OF("white", "cream", "premium")},
    {BOOK(cover, "cover", "writes the cover as a PDF of its own"), MINOR, YES_OR_NO("no"),
     .fallback = "no; yes with a cover-image"},
    {BOOK(cover_image, "cover-image", "the picture on the front cover"), MINOR,
     .read = value_read_image, .form = FORM_PATH, .off = "none",
     .values = "a library picture, or an SVG, PNG, JPEG or WebP file",
     .fallback = "one of the book's mazes"},
    {BOOK(cover_color, "cover-color", "the cover's background"), MINOR,
     COLOR(value_read_color, "#1f6f8b")},
    {BOOK(blurb, "blurb", "the text on the back cover"), MINOR, TEXT},
    {BOOK(spine, "spine", "the width of the spine"), LENGTH(0.01 * INCH, 5 * INCH), .off = "auto",
     .values = "auto, or a length from 0.01in to 5in",
     .fallback = "worked out from the pages and the stock"},
    {BOOK(one_sided, "one-sided", "leaves the back of every puzzle page empty"), YES_OR_NO("no")},
    {BOOK(booklet, "booklet", "sets two pages on each side of the paper, in folding order"),
     YES_OR_NO("no")},
    {BOOK(worksheet, "worksheet", "heads each sheet with lines for a name and the date"),
     YES_OR_NO("no"), .fallback = "no; yes with a roster or versions"},
    {BOOK(roster, "roster", "a class list: each pupil gets named sheets of their own"),
     PATH("a CSV file, or a text file with a name on each line")},
    {BOOK(versions, "versions", "how many different, unnamed sets of sheets to make"), WHOLE(10000),
     .off = "none", .values = "a whole number from 1 to 10,000"},
    {BOOK(duplex, "duplex", "starts each pupil on a new sheet, for two-sided printing"), MINOR,
     YES_OR_NO("no")},
    {BOOK(name_column, "name-column", "the roster's column of names"), .read = value_read_text,
     .form = FORM_NAME, .values = "a heading, or a column's number",
     .fallback = "found from the headings"},
    {BOOK(encoding, "encoding", "the roster's character encoding"), .read = value_read_text,
     .form = FORM_NAME, WORDS("utf-8", "utf-16", "windows-1252", "macintosh"),
     .values = "an encoding's name, such as windows-1252", .fallback = "utf-8"},

    {CHAPTER(count, "count", "how many mazes; outside a chapter, the book's total"),
     WHOLE(MOST_MAZES), .values = "a whole number from 1 to the limit of 100,000",
     .fallback = "one page's worth"},
    {CHAPTER(per_page, "per-page", "how many mazes share a page"), .read = value_read_arrangement,
     .initial = "1", .values = "a number from 1 to 36, or columns x rows such as 2x3"},
    {CHAPTER(answers_per_page, "answers-per-page", "how many answers share a page of the key"),
     .read = value_read_key_arrangement, WORDS("most"), .off = "auto", .initial = "auto",
     .values = "auto, most for as many as stay legible, a number from 1 to 36, or columns x rows "
               "such as 2x3"},
    {CHAPTER(algorithm, "algorithm", "how the corridors are carved"), MINOR,
     TURNS(algorithm_choice, "backtracker")},
    {CHAPTER(grid, "grid", "the shape of the cells"), TURNS(grid_choice, "square")},
    {CHAPTER(size, "size", "how many cells a maze has"), MINOR, .read = value_read_sizes,
     WORDS("auto"), .initial = "auto",
     .values = "one or more of auto, columns x rows from 2x2 up, a number of columns or rings, or "
               "a ramp such as 10x12..20x24"},
    {CHAPTER(difficulty, "difficulty", "how hard the mazes are, as measured"), MINOR,
     .read = value_read_difficulty, WORDS("hardest", "any"), .off = "auto",
     .values = "a level from 1 to 10, a ramp such as 2..7, hardest, any or auto",
     .fallback = "5 or the highest that fits; 3 with a lesson or a theme; any with a size, a shape "
                 "or a reveal"},
    {CHAPTER(corridor, "corridor", "the narrowest corridor allowed"), LENGTH(MILLIMETRE, 50 * INCH),
     .off = "auto", .values = "auto, or a length from the limit of 1 mm up to 50in",
     .fallback = "3mm; 1mm when a size is given"},
    {CHAPTER(wall, "wall", "how thick the walls are"), MINOR, LENGTH(0.1, INCH), .off = "auto",
     .values = "auto, or a length up to 1in; at least 0.45pt, or 0.75pt at a print shop",
     .fallback = "an eighth of the corridor, from 0.75pt to 4pt"},
    {CHAPTER(wall_color, "wall-color", "the color of a puzzle's walls"), MINOR,
     COLOR(value_read_ink, "black")},
    {CHAPTER(theme, "theme", "gives each maze a hero, a goal and a sentence, in a setting"),
     .read = value_read_theme, .form = FORM_PATH, .choices = theme_choice, .off = "none",
     .values = "a theme file, or "},
    {CHAPTER(markers, "markers", "what marks the start and the finish"), MINOR,
     ONE_OF("arrows", "words", "dots", "pictures", "none"),
     .fallback = "arrows; pictures with a start-image or a finish-image"},
    {CHAPTER(start_image, "start-image", "the picture at the start"), MINOR, IMAGES,
     .choices = built_in_shape_choice, .fallback = "rabbit"},
    {CHAPTER(finish_image, "finish-image", "the picture at the finish"), MINOR, IMAGES,
     .choices = built_in_shape_choice, .fallback = "carrot"},
    {CHAPTER(ends, "ends", "where the start and the finish lie"), MINOR,
     TURNS(ends_choice, "opposite")},
    {CHAPTER(shape, "shape", "the outline that a maze fills"), MINOR, PICTURES},
    {CHAPTER(reveal, "reveal", "the picture that the solution draws when it is shaded in"), MINOR,
     PICTURES},
    {CHAPTER(style, "style", "how the walls are drawn"), MINOR, TURNS(style_choice, "lines")},
    {CHAPTER(weave, "weave", "how often corridors pass under each other"), MINOR, PERCENTS},
    {CHAPTER(braid, "braid", "the share of dead ends that are opened into loops"), MINOR, PERCENTS},
    {CHAPTER(lesson, "lesson", "numbers or letters that lead along the solution"), MINOR,
     .read = value_read_lesson, WORDS("count", "letters", "spell", "multiples", "add", "times"),
     .off = "none", .initial = "none",
     .values = "count 1..20, count 5..100 by 5, letters A..Z, spell BUTTERFLY, multiples 3, "
               "add 20, times 9 or none"},
    {CHAPTER(label, "label", "the words above each maze"), MINOR, .read = value_read_label,
     .form = FORM_TEXT, WORDS("none"),
     .values = "none, or text with any of {n}, {chapter}, {level}, {name}, {first} and {initial}",
     .fallback = "Maze {n}, in the book's language"},
    {CHAPTER(frame, "frame", "a picture behind the puzzle pages, with the mazes kept clear of it"),
     MINOR, IMAGES, .off = "none"},
    {CHAPTER(intro, "intro", "the text on the chapter's opening page"), MINOR, TEXT},
};

const Setting *setting_at(unsigned index)
{
    return index < G_N_ELEMENTS(SETTINGS) ? &SETTINGS[index] : NULL;
}

const Choice *setting_choice(unsigned index)
{
    return index < G_N_ELEMENTS(SETTINGS) ? &SETTINGS[index].choice : NULL;
}

const Setting *setting_named(const char *name)
{
    int index = spelling_find(name, setting_choice);
    return index >= 0 ? &SETTINGS[index] : NULL;
}
