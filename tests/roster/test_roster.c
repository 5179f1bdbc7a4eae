#include "support/test.h"

#include "roster/roster.h"

#include <mazebook/error.h>
#include <string.h>

/* `expected` is the pupils, as in "Ana Vale=3|Bo Reed" where 3 is a level, or part of a message. */
typedef struct {
    const char *text;
    const char *expected;
} Case;

static GArray *parse(const char *text, RosterOptions options, GError **error)
{
    g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));
    return roster_parse("class.csv", contents, options, error);
}

static char *describe(const GArray *pupils)
{
    GString *text = g_string_new(NULL);
    for (uint32_t index = 0; index < pupils->len; index++) {
        const Pupil *pupil = &g_array_index(pupils, Pupil, index);
        g_string_append_printf(text, "%s%s", index > 0 ? "|" : "", pupil->name);
        if (pupil->level != 0) {
            g_string_append_printf(text, "=%u", pupil->level);
        }
    }
    return g_string_free(text, false);
}

static void assert_reads(const char *text, RosterOptions options, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) pupils = parse(text, options, &error);
    g_autofree char *found = pupils != NULL ? describe(pupils) : g_strdup(error->message);
    if (!g_str_equal(found, expected)) {
        fail_msg("%s\ngives %s\nand not %s", text, found, expected);
    }
}

static void assert_refuses(const char *text, RosterOptions options, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) pupils = parse(text, options, &error);
    g_autofree char *found = pupils != NULL ? describe(pupils) : g_strdup(error->message);
    assert_contains(found, expected);
    assert_null(pupils);
    assert_true(g_error_matches(error, MAZEBOOK_ERROR, MAZEBOOK_ERROR_INPUT));
}

static void check_cases(const Case *cases, size_t count,
                        void (*check)(const char *, RosterOptions, const char *))
{
    for (size_t index = 0; index < count; index++) {
        check(cases[index].text, (RosterOptions){0}, cases[index].expected);
    }
}

#define assert_all_read(cases) check_cases((cases), G_N_ELEMENTS(cases), assert_reads)
#define assert_all_refused(cases) check_cases((cases), G_N_ELEMENTS(cases), assert_refuses)

static void every_way_of_saving_a_table_gives_the_same_pupils(void **state)
{
    static const char *const texts[] = {
        "name,level\nAna Vale,3\nBo Reed,\n",
        "name;level\nVale, Ana;3\nReed, Bo;",
        "name\tlevel\nAna Vale\t3\nBo Reed\t\n",
        "sep=;\r\nname;level\r\nAna Vale;3\r\nBo Reed\r\n",
        "\"sep=|\"\nname|level\nAna Vale|3\nBo Reed|\n",
        "\ufeffname,level\rAna Vale,3\rBo Reed,\r",
        "\n,,\n,name,level\n\n,Ana Vale,3\n,,\n,Bo Reed,\n\n",
        " NAME , Level \n  Ana \u00a0 Vale , 3 \n \"Bo Reed \" , \n",
        "\"name\";\"level\"\n\"Ana Vale\";3\n\"Bo Reed\";\"\"\n",
        "id,level,e-mail,name\n17,3,ana@example.org,Ana Vale\n18,,,Bo Reed\n",
        "name;mean;level\nAna Vale;7,5;3\nBo Reed;8,5;\n",
        "name,notes,level\nAna Vale,\"one,\n\"\"two\"\"\",3\nBo Reed,a;b,\n",
    };
    for (size_t index = 0; index < G_N_ELEMENTS(texts); index++) {
        assert_reads(texts[index], (RosterOptions){0}, "Ana Vale=3|Bo Reed");
    }
}

static void names_are_found_under_their_usual_headings(void **state)
{
    static const Case cases[] = {
        {"Last Name,First Name\nVale,Ana", "Ana Vale"},
        {"student_first_name,StudentLastName\nAna,Vale", "Ana Vale"},
        {"\"First\nname\",SURNAME:\nAna,Vale", "Ana Vale"},
        {"Student #,Student\n17,Ana Vale", "Ana Vale"},
        {"Teacher name,Pupil's name,Parent name\nIda Holt,Ana Vale,Max Vale", "Ana Vale"},
        {"First name,Class,Team\nAna,Blue,Owls", "Ana"},
        {"First name,Age\nAna,7", "Ana"},
        {"Full name,First name\nRobert Reed,Bo", "Robert Reed"},
        {"Apellidos;Nombre\nVale Ríos;Ana", "Ana Vale Ríos"},
        {"Apellido 2;Primer apellido;Nombre\nRíos;Vale;Ana\n-;Sol;Bo", "Ana Vale Ríos|Bo Sol"},
        {"Alumno/a;Curso\nVale Ríos, Ana;3", "Ana Vale Ríos"},
        {"Sobrenome;Nome do aluno\nVale;Ana", "Ana Vale"},
        {"NOM;PRÉNOM\nVale;Zoe\u0301", "Zoé Vale"},
        {"Nom de l’élève\nAna Vale", "Ana Vale"},
        {"Name;Vorname\nKind;Ana", "Ana Kind"},
        {"Name;Vorname\nSumme;Ana", "Ana Summe"},
        {"Schüler*in\nAna Vale", "Ana Vale"},
        {"Cognome;Nome\nVale;Ana", "Ana Vale"},
        {"Achternaam;Tussenvoegsel;Voornaam\nWeide;van der;Ana\nRiet;;Bo",
         "Ana van der Weide|Bo Riet"},
        {"Voornamen;Roepnaam;Naam\nAnna Maria;Ans;Weide\nBo;;Riet", "Ans Weide|Bo Riet"},
        {"Name,First name\nAna Vale,Ana\n\"Reed, Bo\",Bo", "Ana Vale|Bo Reed"},
        {"Name,Surname\nAna Vale,Vale\nLee,Lee", "Ana Vale|Lee Lee"},
    };
    assert_all_read(cases);
}

static void a_surname_before_a_comma_is_turned_round(void **state)
{
    static const Case cases[] = {
        {"Vale, Ana\nBo Reed\n\"Holt, Ida\"", "Ana Vale|Bo Reed|Ida Holt"},
        {"name\nVale, Ana\nde la Sol, Bo", "Ana Vale|Bo de la Sol"},
        {"name,level\n\"Vale, Ana\",2\n\"Reed,Bo\",", "Ana Vale=2|Bo Reed"},
        {"Vale Ríos, Ana\nReed, Bo", "Ana Vale Ríos|Bo Reed"},
        {"name\nVale Ríos, Ana", "Ana Vale Ríos"},
        {"Kind, Ana\nPage, Bo", "Ana Kind|Bo Page"},
        {"Max Holt, Jr.\nReed, Bo, III", "Max Holt, Jr.|Bo Reed, III"},
        {"first,last\nMax,\"Holt, Jr.\"", "Max Holt, Jr."},
    };
    assert_all_read(cases);
}

static void a_bare_list_has_one_pupil_a_line(void **state)
{
    static const Case cases[] = {
        {"Ana", "Ana"},
        {"Ana Vale\n\nRobert \"Bobby\" Reed\n小雨\n", "Ana Vale|Robert \"Bobby\" Reed|小雨"},
        {"Vale, Ana;;\nReed, Bo;;\n", "Ana Vale|Bo Reed"},
        {"1. Ana Vale\n2) Reed, Bo\n- Ida Holt", "Ana Vale|Bo Reed|Ida Holt"},
        {"Ana\nBo Reed\nIda\nMax Holt", "Ana|Bo Reed|Ida|Max Holt"},
        {"Ana\n\nBo\n\nIda\n\nMax", "Ana|Bo|Ida|Max"},
        {"<b>Ana</b> & {n}", "<b>Ana</b> & {n}"},
        {"Pupil 1\nStudent A", "Pupil 1|Student A"},
    };
    assert_all_read(cases);
}

static void titles_totals_and_repeated_headings_are_not_pupils(void **state)
{
    static const char *const texts[] = {
        "Sunflowers\nname\nAna Vale\nBo Reed",
        "Oak Hill, spring\nRoom 4, west\nname;age\nVale, Ana;7\nReed, Bo;8",
        "Students,\nTeacher:,Ida Holt\nfirst,last\nAna,Vale\nBo,Reed",
        "Students:,2\nname,age\nAna Vale,7\nBo Reed,8\nTotal,2",
        "Sunflowers,\nname,age\nAna Vale,7\nSunflowers,\nName,Age\nBo Reed,8",
        "Class 3A\nname\nAna Vale\n\nClass 3B\nname\nBo Reed\nPage 1 of 1",
        "Ms Holt's class\nAna Vale\nBo Reed",
    };
    for (size_t index = 0; index < G_N_ELEMENTS(texts); index++) {
        assert_reads(texts[index], (RosterOptions){0}, "Ana Vale|Bo Reed");
    }
}

static void a_row_that_may_be_a_title_or_a_pupil_is_asked_about(void **state)
{
    static const Case cases[] = {
        {"Sunflowers\n\nAna Vale\nBo Reed", "class.csv:1: \"Sunflowers\" may be a title"},
        {"Sunflowers\nAna Vale\nBo Reed\nIda Holt", "class.csv:1: \"Sunflowers\" may be a title"},
        {"Blue Team\n1. Ana\n2. Bo\n3. Ida", "class.csv:1: \"Blue Team\" may be a title"},
        {"Blue Team\n\nAna Vale\nBo Reed\nIda", "class.csv:1: \"Blue Team\" may be a title"},
        {"Ana Vale\nname\nZoe Holt", "class.csv:1: this looks like a pupil"},
        {"Ana\nname\nZoe", "class.csv:1: this looks like a pupil"},
        {"Class 3B\nMs Holt\nAna Vale", "class.csv:2: \"Ms Holt\" may be a title"},
        {"Nickname\nAna\nBo", "class.csv:1: \"Nickname\" may be a title"},
        {"Ana List\nBo Reed", "class.csv:1: \"Ana List\" may be a title"},
        {"name\nAna Vale\n\nTulips\nname\nBo Reed", "class.csv:4: \"Tulips\" may be a title"},
        {"Ana Vale\nBo Reed\nname\nZoe Holt", "class.csv:1: this looks like a pupil"},
        {"Ana Vale,3\nname,level\nZoe Holt,4", "class.csv:1: this looks like a pupil"},
        {"first,last\nAna,Vale\nlast,first\nReed,Bo", "class.csv:3: \"last first\" looks like a"},
    };
    assert_all_refused(cases);
}

static void nothing_but_the_name_ends_up_in_a_name(void **state)
{
    static const Case cases[] = {
        {"Ana Vale, ana@example.org", "the columns are \"Ana Vale\", \"ana@example.org\""},
        {"Ana Vale, 7", "the columns are \"Ana Vale\", \"7\""},
        {"Ana Vale, B+", "the columns are \"Ana Vale\", \"B+\""},
        {"Ana Vale, absent", "the columns are \"Ana Vale\", \"absent\""},
        {"Ana Vale, Blue\nBo Reed, Red", "class.csv:1: \"Ana Vale, Blue\" may be a name and a"},
        {"name\n\033[32mAna", "class.csv:2: \" [32mAna\" does not"},
        {"Bo Reed\nAna Vale 4711", "class.csv:2: \"Ana Vale 4711\" does not look like one name"},
        {"name\nAna Vale <ana@example.org>", "class.csv:2: \"Ana Vale <ana@example.org>\" does"},
        {"name\nAna Vale (4711)", "class.csv:2: \"Ana Vale (4711)\" does not"},
        {"name\n\"Ana Vale\nBo Reed\"", "class.csv:2: \"Ana Vale Bo Reed\" does not"},
        {"name\n#N/A", "class.csv:2: \"#N/A\" does not"},
        {"first,last\nAna,4711", "class.csv:2: \"4711\" does not"},
        {"name\nAna Vale,7", "class.csv:2: this row has more columns"},
        {"name,room\nVale, Ana,4", "class.csv:2: this row has more columns"},
    };
    assert_all_refused(cases);
}

static void unclear_columns_are_listed_with_the_setting_that_picks_one(void **state)
{
    static const Case cases[] = {
        {"Ana,Vale\nBo,Reed", "the columns are \"Ana\", \"Vale\""},
        {"Who;Team\nAna;Blue", "the columns are \"Who\", \"Team\""},
        {"Name,Name\nAna,Ida", "the columns are \"Name\", \"Name\""},
        {"Student,Name\nAna,Ida", "the columns are \"Student\", \"Name\""},
        {"First name,Family\nAna,Vale", "may hold surnames; the columns are \"First name\""},
        {"Nazwisko;Vorname\nVale;Ana", "may hold surnames"},
        {"Surname,Age\nVale,7", "the columns are \"Surname\", \"Age\""},
        {"Teacher name,Parent name\nIda,Max", "\"Teacher name\", \"Parent name\""},
    };
    assert_all_refused(cases);
    assert_refuses(cases[0].text, (RosterOptions){0}, "\"name-column\"");
}

static void name_column_picks_a_column_by_heading_or_number(void **state)
{
    const char *text = "Sunflowers\nName,Who,Level\nIda Holt,\"Vale, Ana\",4\n";
    assert_reads(text, (RosterOptions){.name_column = "who"}, "Ana Vale=4");
    assert_reads(text, (RosterOptions){.name_column = "2"}, "Ana Vale=4");
    assert_reads("17,Ana\n18,Bo", (RosterOptions){.name_column = "2"}, "Ana|Bo");
    assert_refuses(text, (RosterOptions){.name_column = "Kid"},
                   "class.csv:2: there is no column \"Kid\"; the columns are \"Name\", \"Who\"");
    assert_refuses(text, (RosterOptions){.name_column = "4"}, "there is no column \"4\"");
}

static void only_a_level_or_difficulty_column_sets_the_level(void **state)
{
    static const Case cases[] = {
        {"name,Difficulty\nAna,1\nBo,10", "Ana=1|Bo=10"},
        {"name;level\nAna;2.0\nBo;3,00", "Ana=2|Bo=3"},
        {"nome;Nível\nAna;2", "Ana=2"},
        {"nom;Difficulté\nAna;2", "Ana=2"},
        {"Name;Schwierigkeit\nAna;2", "Ana=2"},
        {"name,Grade level,Reading level\nAna,3,K", "Ana"},
    };
    assert_all_read(cases);
}

static void a_faulty_row_is_refused_with_its_line(void **state)
{
    static const Case cases[] = {
        {"name,level\nAna,0", "class.csv:2: level \"0\" is not a whole number from 1 to 10"},
        {"name,level\nAna,11", "class.csv:2: level \"11\""},
        {"sep=;\nname;level\nAna;2,5", "class.csv:3: level \"2,5\""},
        {"name,level,difficulty\nAna,1,2", "class.csv:1: more than one column"},
        {"name,room\nAna,4\n\n,Room 5", "class.csv:4: this row has data but no name"},
        {"name\nAna\n\"Bo\nIda\n", "class.csv:3: a quote opens"},
        {"name,notes\nAna,\"shy\nBo,\nIda,\"new\"\n", "class.csv:2: a quote opens"},
    };
    assert_all_refused(cases);
}

static void all_faulty_rows_are_reported_in_one_run(void **state)
{
    const char *text = "name,level\nAna,hard\n,3\n";
    assert_refuses(text, (RosterOptions){0}, "class.csv:2: level \"hard\"");
    assert_refuses(text, (RosterOptions){0}, "\nclass.csv:3: this row has data but no name");
}

static void namesakes_are_kept_and_counted_with_their_lines(void **state)
{
    write_file("class.csv", "name,notes\nAna Vale,\"a\nb\"\n\nBo,\n\"Vale, Ana\",\nAna Vale,\n");
    g_autoptr(GArray) pupils = roster_read("class.csv", (RosterOptions){0}, NULL);
    static const Pupil expected[] = {
        {.line = 2}, {.line = 5}, {.line = 6, .namesake = 1}, {.line = 7, .namesake = 2}};
    assert_int_equal(pupils->len, G_N_ELEMENTS(expected));
    for (size_t index = 0; index < G_N_ELEMENTS(expected); index++) {
        assert_int_equal(g_array_index(pupils, Pupil, index).line, expected[index].line);
        assert_int_equal(g_array_index(pupils, Pupil, index).namesake, expected[index].namesake);
    }
}

static void another_encoding_is_read_only_when_it_is_named(void **state)
{
    const char *text = "name\nAna\nZo\xe9\n";
    assert_refuses(text, (RosterOptions){0},
                   "class.csv:3: this line is not UTF-8 text; save the file as CSV UTF-8, or set "
                   "\"encoding\"");
    assert_reads(text, (RosterOptions){.encoding = "windows-1252"}, "Ana|Zoé");
    assert_refuses(text, (RosterOptions){.encoding = "ascii"}, "class.csv:3: this line is not");
    assert_refuses(text, (RosterOptions){.encoding = "runes"}, "unknown encoding \"runes\"");
}

static void a_workbook_is_to_be_saved_as_csv(void **state)
{
    static const Case cases[] = {{"PK\x03\x04", "save it as CSV UTF-8"},
                                 {"\xd0\xcf\x11\xe0", "save it as CSV UTF-8"}};
    assert_all_refused(cases);
    write_file("class.XLS", "<html>");
    g_autoptr(GError) error = NULL;
    assert_null(roster_read("class.XLS", (RosterOptions){0}, &error));
    assert_contains(error->message, "save it as CSV UTF-8");
}

static void a_list_without_pupils_is_refused(void **state)
{
    static const Case cases[] = {
        {"", "no pupils"}, {"\n,,\n", "no pupils"}, {"name,level\n", "no pupils"}};
    assert_all_refused(cases);
}

static char *list_of(uint32_t count)
{
    GString *text = g_string_new("name\n");
    for (uint32_t index = 0; index < count; index++) {
        g_string_append(text, "Ana Vale\n");
    }
    return g_string_free(text, false);
}

static void ten_thousand_pupils_are_read_and_one_more_is_refused(void **state)
{
    g_autofree char *most = list_of(10000);
    g_autoptr(GArray) pupils = parse(most, (RosterOptions){0}, NULL);
    assert_int_equal(pupils->len, 10000);
    assert_int_equal(g_array_index(pupils, Pupil, 9999).namesake, 9999);

    g_autofree char *one_more = list_of(10001);
    assert_refuses(one_more, (RosterOptions){0}, "10,000 pupils at most");
    g_autofree char *far_more = list_of(50000);
    assert_refuses(far_more, (RosterOptions){0}, "10,000 pupils at most");
}

static void a_file_over_ten_megabytes_is_refused(void **state)
{
    g_autofree char *text = g_strnfill(10000001, 'a');
    assert_refuses(text, (RosterOptions){0}, "10 MB at most");
    write_file("class.csv", text);
    g_autoptr(GError) error = NULL;
    assert_null(roster_read("class.csv", (RosterOptions){0}, &error));
    assert_contains(error->message, "10 MB at most");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_way_of_saving_a_table_gives_the_same_pupils),
        TEST(names_are_found_under_their_usual_headings),
        TEST(a_surname_before_a_comma_is_turned_round),
        TEST(a_bare_list_has_one_pupil_a_line),
        TEST(titles_totals_and_repeated_headings_are_not_pupils),
        TEST(a_row_that_may_be_a_title_or_a_pupil_is_asked_about),
        TEST(nothing_but_the_name_ends_up_in_a_name),
        TEST(unclear_columns_are_listed_with_the_setting_that_picks_one),
        TEST(name_column_picks_a_column_by_heading_or_number),
        TEST(only_a_level_or_difficulty_column_sets_the_level),
        TEST(a_faulty_row_is_refused_with_its_line),
        TEST(all_faulty_rows_are_reported_in_one_run),
        TEST(namesakes_are_kept_and_counted_with_their_lines),
        TEST(another_encoding_is_read_only_when_it_is_named),
        TEST(a_workbook_is_to_be_saved_as_csv),
        TEST(a_list_without_pupils_is_refused),
        TEST(ten_thousand_pupils_are_read_and_one_more_is_refused),
        TEST(a_file_over_ten_megabytes_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
