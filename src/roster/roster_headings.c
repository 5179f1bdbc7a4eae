#include "roster/roster_headings.h"

#include "roster/roster_words.h"

#include <string.h>

static const char PUPIL_WORDS[] =
    "student students pupil pupils child children learner learners scholar "
    "alumno alumna alumnos alumnas estudiante estudiantes aluno aluna alunos alunas estudante "
    "eleve eleves enfant etudiant schuler schulerin schulerinnen schulers schueler kind kinder "
    "kindes alunno alunna alunni studente studenti allievo leerling leerlingen";

static const char LINKING_WORDS[] =
    "s of the and legal de del la el y do da e a o as l d du et des der und in innen di dell "
    "dello van en";

/* Each heading is its words run together, less the two kinds above: "Nom de l'élève" is "nom". Any
 * other word makes a heading unknown, which keeps out "Teacher name" and "Reading level". */
static const char *const HEADINGS[HEADING_KIND_COUNT] = {
    [HEADING_UNKNOWN] = "",
    [HEADING_OTHER] = "# id no nr number numero nummer email mail emailaddress correo courriel "
                      "class clase classe klasse klas turma curso group grupo groupe gruppe groep "
                      "grade gradelevel age edad idade alter eta leeftijd gender sex notes notas "
                      "teacher teachername parent parentname username middlename nickname",
    [HEADING_LEVEL] = "level difficulty difficultylevel leveldifficulty mazelevel mazedifficulty "
                      "nivel dificultad niveldificultad dificuldade niveldificuldade niveau "
                      "difficulte niveaudifficulte stufe schwierigkeit schwierigkeitsgrad "
                      "schwierigkeitsstufe livello difficolta livellodifficolta moeilijkheid "
                      "moeilijkheidsgraad",
    [HEADING_PARTICLE] = "tussenvoegsel tussenvoegsels tussenv voorvoegsel voorvoegsels tv",
    [HEADING_SECOND_SURNAME] = "segundoapellido apellido2 2apellido 2oapellido 2doapellido "
                               "apellidomaterno secondsurname secondlastname",
    [HEADING_SURNAME] = "last lastname lastnames lname surname surnames familyname apellido "
                        "apellidos primerapellido apellido1 1apellido 1erapellido 1oapellido "
                        "apellidopaterno sobrenome sobrenomes apelido apelidos ultimonome "
                        "nomefamilia nomfamille nachname familienname zuname cognome achternaam "
                        "familienaam",
    [HEADING_GIVEN_NAME] = "first firstname firstnames fname givenname givennames forename "
                           "forenames christianname nombrepila primernombre primeironome "
                           "nomeproprio prenome prenom prenoms vorname vornamen voornaam voornamen",
    [HEADING_CALLING_NAME] = "roepnaam rufname preferredfirstname preferredforename prenomusuel",
    [HEADING_NAME] = "name names studentname pupilname childname nombre nombres nome nomes nomi "
                     "nom noms namen schulername naam leerlingnaam",
    [HEADING_FULL_NAME] = "fullname firstlast firstlastname firstnamelastname lastfirst "
                          "lastnamefirstname namelastfirst namesurname nombrecompleto "
                          "nombreapellido nombreapellidos nombresapellidos apellidonombre "
                          "apellidosnombre apellidosnombres nomecompleto nomesobrenome nomcomplet "
                          "nomprenom prenomnom vollstandigername vollername vornachname "
                          "vornamenachname namevorname nachnamevorname nominativo nomecognome "
                          "cognomenome volledigenaam voorachternaam",
    [HEADING_PUPIL] = "",
};

static const char TITLE_WORDS[] =
    "class classlist roster list register grade year room period group term school teacher date "
    "page total count printed exported generated report students pupils kindergarten elementary "
    "kids boys girls "
    "primary clase lista listado curso grado grupo escuela colegio profesor profesora alumnos "
    "turma escola professor professora alunos classe liste groupe ecole eleves klasse "
    "klassenliste gruppe schule lehrer lehrerin seite gesamt summe elenco scuola pagina totale "
    "alunni klas klassenlijst groep leerlingen totaal";

static const char TEACHER_WORDS[] = "mr mrs ms miss sra srta mme mlle herr frau juf meester prof";

HeadingKind roster_heading_kind(const char *heading)
{
    g_auto(GStrv) words = roster_words_split(heading);
    g_autoptr(GString) key = g_string_new(NULL);
    bool names_pupil = false;
    for (char **word = words; *word != NULL; word++) {
        if (roster_words_include(PUPIL_WORDS, *word)) {
            names_pupil = true;
        } else if (!roster_words_include(LINKING_WORDS, *word)) {
            g_string_append(key, *word);
        }
    }
    for (HeadingKind kind = HEADING_UNKNOWN; kind < HEADING_KIND_COUNT; kind++) {
        if (roster_words_include(HEADINGS[kind], key->str)) {
            return kind;
        }
    }
    /* "Student A" is a pupil's stand-in name, but "Alumno/a" is a heading. */
    bool is_pupil = names_pupil && key->len == 0 && !g_regex_match_simple(" [A-Z]$", heading, 0, 0);
    return is_pupil ? HEADING_PUPIL : HEADING_UNKNOWN;
}

bool roster_heading_is_for_names(HeadingKind kind)
{
    return kind >= HEADING_SURNAME;
}

TitleVerdict roster_title_verdict(const char *text)
{
    g_auto(GStrv) words = roster_words_split(text);
    if (words[0] == NULL) {
        return TITLE_NO;
    }
    unsigned title_words = 0;
    for (char **word = words; *word != NULL; word++) {
        title_words += roster_words_include(TITLE_WORDS, *word);
    }
    /* Page and List are surnames too, so one such word alone proves nothing. */
    bool leads = roster_words_include(TITLE_WORDS, words[0]);
    bool has_teacher = roster_words_include(TEACHER_WORDS, words[0]);
    if (leads && (title_words > 1 || strpbrk(text, "0123456789:") != NULL)) {
        return TITLE_YES;
    }
    if (has_teacher && title_words > 0) {
        return TITLE_YES;
    }
    return has_teacher || title_words > 0 ? TITLE_PERHAPS : TITLE_NO;
}
