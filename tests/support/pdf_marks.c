#include "support/pdf_marks.h"

#include <string.h>

enum { MOST_OPERANDS = 6 };

/* Pages are scaled evenly, so one number stands for a matrix. */
typedef struct {
    double scale, line_width, font_size, stroke_ink;
} State;

/* A page's content, or a form as one use of it finds things. */
typedef struct {
    qpdf_oh object;
    State state;
} Stream;

typedef struct {
    qpdf_data pdf;
    qpdf_oh resources;
    Marks marks;
    State state;
    GArray *saved, *waiting;
    double operands[MOST_OPERANDS], text_scale;
    uint32_t operand_count;
    const char *name;
} Reader;

static double scale_of(const double *matrix)
{
    return sqrt(fabs(matrix[0] * matrix[3] - matrix[1] * matrix[2]));
}

static void note_color(Reader *reader, const char *command)
{
    const double *tones = reader->operands;
    bool is_rgb = g_ascii_strcasecmp(command, "rg") == 0;
    bool has_hue = is_rgb && (tones[0] != tones[1] || tones[1] != tones[2]);
    reader->marks.rgb_colors += is_rgb;
    reader->marks.hues += has_hue;
    reader->marks.whites += !has_hue && tones[0] == 1;
    if (!has_hue && tones[0] < 1) {
        reader->marks.palest_tint = MIN(reader->marks.palest_tint, 1 - tones[0]);
    }
    if (g_ascii_isupper(*command)) {
        reader->state.stroke_ink = has_hue ? 0 : 1 - tones[0];
    }
}

static void note_stroke(Reader *reader)
{
    double width = reader->state.line_width * reader->state.scale;
    reader->marks.thinnest_line = MIN(reader->marks.thinnest_line, width);
    if (reader->state.stroke_ink == 1) {
        reader->marks.thinnest_black = MIN(reader->marks.thinnest_black, width);
    }
}

static void note_form(Reader *reader)
{
    qpdf_data pdf = reader->pdf;
    qpdf_oh form = object_get(pdf, object_get(pdf, reader->resources, "/XObject"), reader->name);
    assert_true(qpdf_oh_is_stream(pdf, form));
    if (object_says(pdf, form, "/Subtype", "/Form")) {
        assert_true(qpdf_oh_is_null(pdf, object_get(pdf, form, "/Matrix")));
        g_array_append_vals(reader->waiting, &(Stream){form, reader->state}, 1);
    }
}

static void obey(Reader *reader, const char *command)
{
    State *state = &reader->state;
    if (g_str_equal(command, "l") || g_str_equal(command, "c") || g_str_equal(command, "re")) {
        reader->marks.segments++;
    } else if (g_str_equal(command, "q")) {
        g_array_append_val(reader->saved, *state);
    } else if (g_str_equal(command, "Q")) {
        assert_true(reader->saved->len > 0);
        *state = g_array_index(reader->saved, State, reader->saved->len - 1);
        g_array_set_size(reader->saved, reader->saved->len - 1);
    } else if (g_str_equal(command, "cm")) {
        state->scale *= scale_of(reader->operands);
    } else if (g_str_equal(command, "w")) {
        state->line_width = reader->operands[0];
    } else if (g_str_equal(command, "Tm")) {
        reader->text_scale = scale_of(reader->operands);
    } else if (g_str_equal(command, "Tf")) {
        state->font_size = reader->operands[0];
    } else if (g_ascii_strcasecmp(command, "Tj") == 0) {
        reader->marks.smallest_type =
            MIN(reader->marks.smallest_type, state->font_size * reader->text_scale * state->scale);
    } else if (g_ascii_strcasecmp(command, "S") == 0 || g_ascii_strcasecmp(command, "B") == 0) {
        note_stroke(reader);
    } else if (g_ascii_strcasecmp(command, "rg") == 0 || g_ascii_strcasecmp(command, "g") == 0) {
        note_color(reader, command);
    } else if (g_str_equal(command, "Do")) {
        note_form(reader);
    }
    reader->operand_count = 0;
}

/* Blanks out strings and brackets, so that only words are left. Cairo escapes every parenthesis. */
static void keep_words(char *text, size_t length)
{
    char closer = 0;
    for (size_t i = 0; i < length; i++) {
        char letter = text[i];
        if (closer == ')' && letter == '\\') {
            text[i++] = ' ';
        }
        bool is_blank = closer != 0 || strchr("()<>[]\r\n", letter) != NULL;
        if (closer == 0) {
            closer = (char)(letter == '(' ? ')' : letter == '<' ? '>' : 0);
        } else if (letter == closer) {
            closer = 0;
        }
        if (is_blank) {
            text[i] = ' ';
        }
    }
}

static void read_stream(Reader *reader, Stream stream)
{
    qpdf_data pdf = reader->pdf;
    unsigned char *data = NULL;
    size_t length = 0;
    if (qpdf_oh_is_stream(pdf, stream.object)) {
        qpdf_oh_get_stream_data(pdf, stream.object, qpdf_dl_generalized, NULL, &data, &length);
    } else {
        qpdf_oh_get_page_content_data(pdf, stream.object, &data, &length);
    }
    g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)length);
    free(data);
    keep_words(text->str, text->len);
    reader->state = stream.state;
    reader->resources = object_get(pdf, stream.object, "/Resources");
    char *rest = NULL;
    for (char *word = strtok_r(text->str, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        if (*word == '/') {
            reader->name = word;
        } else if (g_ascii_isalpha(*word)) {
            obey(reader, word);
        } else if (reader->operand_count < MOST_OPERANDS) {
            reader->operands[reader->operand_count++] = g_ascii_strtod(word, NULL);
        }
    }
}

Marks marks_on_page(qpdf_data pdf, uint32_t number)
{
    g_autoptr(GArray) saved = g_array_new(false, false, sizeof(State));
    g_autoptr(GArray) waiting = g_array_new(false, false, sizeof(Stream));
    Reader reader = {.pdf = pdf,
                     .marks = {.thinnest_line = INFINITY,
                               .smallest_type = INFINITY,
                               .thinnest_black = INFINITY,
                               .palest_tint = 1},
                     .saved = saved,
                     .waiting = waiting};
    g_array_append_vals(waiting, &(Stream){qpdf_get_page_n(pdf, number - 1), {1, 1, 1, 1}}, 1);
    for (guint i = 0; i < waiting->len; i++) {
        read_stream(&reader, g_array_index(waiting, Stream, i));
    }
    return reader.marks;
}
