#include "engine/lesson/lesson.h"

#include "base/error.h"
#include "base/random.h"
#include "base/scan.h"
#include "engine/lesson/letters.h"

enum { SHORTEST = 5, LONGEST = 200, SHORTEST_SPELLING = 12, HIGHEST_NUMBER = 9999 };

static bool check_length(const Lesson *lesson, GError **error)
{
    uint32_t length = lesson_length(lesson);
    return (length >= SHORTEST && length <= LONGEST) ||
           refuse(error, "the lesson has %u steps; give it from %d to %d", length, SHORTEST,
                  LONGEST);
}

static uint32_t measure_range(const Lesson *lesson)
{
    return MAX(lesson->first, lesson->last) - MIN(lesson->first, lesson->last);
}

static bool parse_count(const char *text, Lesson *lesson, GError **error)
{
    if (!scan_whole(&text, &lesson->first) || !scan_ramp_mark(&text) ||
        !scan_whole(&text, &lesson->last) ||
        (scan_word(&text, "by") && !scan_whole(&text, &lesson->step)) || !scan_is_done(text) ||
        lesson->step == 0 || MAX(lesson->first, lesson->last) > HIGHEST_NUMBER) {
        return refuse(error, "write a count as \"count 1..20\" or \"count 5..100 by 5\", with "
                             "numbers up to 9999");
    }
    if (measure_range(lesson) % lesson->step != 0) {
        return refuse(error, "counting from %u by %u never lands on %u; change one of them",
                      lesson->first, lesson->step, lesson->last);
    }
    return check_length(lesson, error);
}

static bool scan_letter(const char **text, gunichar *letter)
{
    scan_word(text, "");
    *letter = g_utf8_get_char(*text);
    if (!g_unichar_isalpha(*letter)) {
        return false;
    }
    *text = g_utf8_next_char(*text);
    return true;
}

static bool parse_letters(const char *text, Lesson *lesson, GError **error)
{
    bool is_run = scan_letter(&text, &lesson->first) && scan_ramp_mark(&text) &&
                  scan_letter(&text, &lesson->last) && scan_is_done(text) &&
                  measure_range(lesson) < LONGEST;
    for (uint32_t i = 0; is_run && i <= measure_range(lesson); i++) {
        is_run = g_unichar_isalpha(lesson_value_at(lesson, i)) &&
                 g_unichar_type(lesson_value_at(lesson, i)) == g_unichar_type(lesson->first);
    }
    return is_run
               ? check_length(lesson, error)
               : refuse(error, "write letters as \"letters A..Z\" or \"letters a..m\", both "
                               "in one case; for another alphabet, write it out after \"spell\"");
}

static bool parse_spell(const char *text, Lesson *lesson, GError **error)
{
    scan_word(&text, "");
    bool fits = g_strlcpy(lesson->spelling, text, SPELLING_BYTES) < SPELLING_BYTES;
    bool varies = false;
    for (size_t length;
         lesson->word_length < LONGEST_WORD && (length = letters_measure_first(text)) > 0;
         text = letters_skip_gaps(text + length)) {
        bool is_simple = g_utf8_next_char(text) == text + length;
        uint32_t letter = is_simple ? g_utf8_get_char(text) : (uint32_t)hash_bytes(0, text, length);
        lesson->word[lesson->word_length++] = letter;
        varies |= letter != lesson->word[0];
        fits &= length < LETTER_BYTES;
    }
    return (varies && fits && scan_is_done(text)) ||
           refuse(error, "write a word of 2 to %d letters, not all alike, as \"spell BUTTERFLY\"",
                  LONGEST_WORD);
}

static bool parse_multiples(const char *text, Lesson *lesson, GError **error)
{
    scan_word(&text, "of");
    return (scan_whole(&text, &lesson->step) && scan_is_done(text) && lesson->step >= 2 &&
            lesson->step <= 50) ||
           refuse(error, "write \"multiples 3\", with a number from 2 to 50");
}

static bool parse_add(const char *text, Lesson *lesson, GError **error)
{
    return (scan_whole(&text, &lesson->last) && scan_is_done(text) && lesson->last >= 5 &&
            lesson->last <= 1000) ||
           refuse(error, "write \"add 20\", with a highest total from 5 to 1000");
}

static bool parse_times(const char *text, Lesson *lesson, GError **error)
{
    bool found = scan_whole(&text, &lesson->first);
    lesson->last = lesson->first;
    return (found && (!scan_ramp_mark(&text) || scan_whole(&text, &lesson->last)) &&
            scan_is_done(text) && lesson->first >= 1 && lesson->first <= lesson->last &&
            lesson->last <= 20) ||
           refuse(error, "write \"times 9\" or \"times 2..9\", with tables from 1 to 20");
}

static const struct {
    const char *name;
    bool (*parse)(const char *text, Lesson *lesson, GError **error);
} KINDS[] = {
    [LESSON_COUNT] = {"count", parse_count}, [LESSON_LETTERS] = {"letters", parse_letters},
    [LESSON_SPELL] = {"spell", parse_spell}, [LESSON_MULTIPLES] = {"multiples", parse_multiples},
    [LESSON_ADD] = {"add", parse_add},       [LESSON_TIMES] = {"times", parse_times},
};

bool lesson_parse(const char *text, Lesson *lesson, GError **error)
{
    *lesson = (Lesson){.step = 1};
    if (g_ascii_strcasecmp(text, "none") == 0) {
        return true;
    }
    for (LessonKind kind = LESSON_COUNT; kind < G_N_ELEMENTS(KINDS); kind++) {
        const char *rest = text;
        if (scan_word(&rest, KINDS[kind].name) && !g_ascii_isalpha(*rest)) {
            lesson->kind = kind;
            return KINDS[kind].parse(rest, lesson, error);
        }
    }
    return refuse(
        error,
        "unknown lesson \"%s\"; write one like \"count 1..20\", \"count 5..100 by 5\", "
        "\"letters A..Z\", \"spell BUTTERFLY\", \"multiples 3\", \"add 20\" or \"times 9\"",
        text);
}

uint32_t lesson_length(const Lesson *lesson)
{
    if (lesson->kind == LESSON_SPELL) {
        uint32_t repeats = (SHORTEST_SPELLING + lesson->word_length - 1) / lesson->word_length;
        return repeats * lesson->word_length;
    }
    bool is_run = lesson->kind == LESSON_COUNT || lesson->kind == LESSON_LETTERS;
    return is_run ? measure_range(lesson) / lesson->step + 1 : 0;
}

bool lesson_asks_sums(const Lesson *lesson)
{
    return lesson->kind == LESSON_ADD || lesson->kind == LESSON_TIMES;
}

uint32_t lesson_value_at(const Lesson *lesson, uint32_t place)
{
    if (lesson->kind == LESSON_SPELL) {
        return lesson->word[place % lesson->word_length];
    }
    uint32_t distance = place % (measure_range(lesson) / lesson->step + 1) * lesson->step;
    return lesson->first <= lesson->last ? lesson->first + distance : lesson->first - distance;
}

void lesson_letter_at(const Lesson *lesson, uint32_t place, char letter[LETTER_BYTES])
{
    if (lesson->kind != LESSON_SPELL) {
        letter[g_unichar_to_utf8(lesson_value_at(lesson, place), letter)] = '\0';
        return;
    }
    const char *text = lesson->spelling;
    for (uint32_t i = 0; i < place % lesson->word_length; i++) {
        text = letters_skip_gaps(text + letters_measure_first(text));
    }
    g_strlcpy(letter, text, letters_measure_first(text) + 1);
}

static uint32_t count_digits(uint32_t number)
{
    return 1U + (number >= 10) + (number >= 100) + (number >= 1000);
}

double lesson_cell_ems(const Lesson *lesson)
{
    const double digit = 0.6;
    if (lesson->kind == LESSON_TIMES) {
        /* The sum in the middle, and half an answer in the doorway on each side. */
        return (count_digits(lesson->last) + 3 + count_digits(lesson->last * 10)) * digit + 1.1;
    }
    if (lesson->kind == LESSON_ADD) {
        return (3 * count_digits(lesson->last - 1) + 1) * digit + 1;
    }
    uint32_t highest = lesson->kind == LESSON_MULTIPLES ? 12 * lesson->step
                       : lesson->kind == LESSON_COUNT   ? MAX(lesson->first, lesson->last)
                                                        : 0;
    return MAX(count_digits(highest), 2) * digit + 1;
}

uint64_t lesson_hash(const Lesson *lesson)
{
    uint64_t hash = hash_number(hash_number(lesson->kind, lesson->first), lesson->last);
    for (uint32_t i = 0; i < lesson->word_length; i++) {
        hash = hash_number(hash, lesson->word[i]);
    }
    return hash_number(hash, lesson->step);
}
