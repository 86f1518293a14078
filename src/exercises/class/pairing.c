#include "exercises/class/pairing.h"

#include "base/memory.h"
#include "exercises/class/directory.h"
#include "exercises/worksheets/code.h"
#include "text/number.h"

#include <string.h>

/* What one file's evidence comes to. */
struct claim {
    struct pairing pairing; /* in doubt, with the student or the sheet that is likeliest */
    struct sightings named; /* the surest first */
};

#define DOUBT(pairing, ...)   \
    ((pairing)->is_doubtful = \
         !FAIL(&(pairing)->doubt, ((struct place){(pairing)->file->path, 0}), __VA_ARGS__))

/* ---- One file ---- */

static void find_sheet(const struct homework *homework, struct pairing *pairing) {
    const struct cover *cover = &pairing->file->cover;
    bool has_code = sheet_code_leads(cover->worksheet.text);
    const char *line =
        cover->sheet.text[0] != '\0' || has_code ? cover->sheet.text : cover->worksheet.text;
    uint64_t written = sheet_number_in_line(line);
    uint64_t named = sheet_number_in_name(pairing->file->path);
    uint64_t number = written != 0 ? written : named;
    bool exists = homework_sheet(homework, number) != NULL;
    pairing->sheet = exists ? number : 0;
    if (named != 0 && named != number) {
        DOUBT(pairing, MSG_CLASS_TWO_SHEETS, {"written", number_count(written).text},
              {"named", number_count(named).text});
    } else if (number != 0 && !exists) {
        DOUBT(pairing, MSG_CLASS_NO_SUCH_SHEET, {"number", number_count(number).text});
    }
}

/* The course site names the folders, so the path is surer than what a student types. */
static struct sightings find_names(const struct directory *directory,
                                   const struct handed_in *file) {
    struct sightings named = {0};
    for (const char *at = file->own_path; *at != '\0'; at += strspn(at, "/")) {
        size_t length = strcspn(at, "/");
        const char *dot = at[length] == '\0' ? strrchr(at, '.') : NULL;
        char *name = memory_copy_span(at, dot != NULL ? (size_t)(dot - at) : length);
        directory_search(directory, name, &named);
        free(name);
        at += length;
    }
    directory_search(directory, file->cover.student_id.text, &named);
    directory_search(directory, file->cover.name.text, &named);
    return named;
}

/* The first of the sightings that is not of the student, or NULL. */
static const struct sighting *objection(const struct sightings *named,
                                        const struct student *student) {
    for (size_t i = 0; i < named->count; i++) {
        if (!sighting_has(named->items[i], student)) {
            return &named->items[i];
        }
    }
    return NULL;
}

/* With only a sheet's number to go by, a name or an ID that is not its owner's is a stranger's. */
static void check_stranger(struct pairing *pairing) {
    const struct student *student = pairing->student;
    const char *name = pairing->file->cover.name.text;
    const char *id = pairing->file->cover.student_id.text;
    bool has_other_id = *id != '\0' && student->id[0] != '\0';
    if (has_other_id || !names_agree(name, student->name)) {
        DOUBT(pairing, MSG_CLASS_STRANGER, {"number", number_count(pairing->sheet).text},
              {"student", student_label(student)}, {"written", has_other_id ? id : name});
    }
}

static void blame_conflict(struct claim *claim) {
    struct pairing *pairing = &claim->pairing;
    const struct student *student = claim->named.items[0].first->student;
    for (size_t i = 0; i < claim->named.items[0].count; i++) {
        const struct student *namesake = claim->named.items[0].first[i].student;
        student = objection(&claim->named, namesake) == NULL ? namesake : student;
    }
    const struct sighting *other = objection(&claim->named, student);
    pairing->student = student;
    if (other != NULL) {
        DOUBT(pairing, MSG_CLASS_TWO_STUDENTS, {"first", student_label(student)},
              {"second", student_label(other->first->student)});
    } else {
        DOUBT(pairing, MSG_CLASS_OTHERS_SHEET, {"student", student_label(student)},
              {"own", number_count(student->sheet).text},
              {"number", number_count(pairing->sheet).text});
    }
}

static void find_student(const struct roster *roster, struct claim *claim) {
    struct pairing *pairing = &claim->pairing;
    bool is_named = claim->named.count > 0;
    size_t count = 0;
    for (size_t i = 0; (is_named || pairing->sheet != 0) && i < roster->count; i++) {
        const struct student *student = &roster->items[i];
        if ((pairing->sheet == 0 || pairing->sheet == student->sheet) &&
            objection(&claim->named, student) == NULL) {
            pairing->student = count++ == 0 ? student : NULL;
        }
    }
    if (count == 0 && is_named) {
        blame_conflict(claim);
    } else if (count > 1 && is_named) {
        DOUBT(pairing, MSG_CLASS_NAMESAKES,
              {"name", student_label(claim->named.items[0].first->student)});
    } else if (pairing->student == NULL && !pairing->is_doubtful) {
        DOUBT(pairing, MSG_CLASS_WHOSE, NO_FILLS);
    } else if (pairing->student != NULL && !is_named) {
        check_stranger(pairing);
    }
}

static struct claim claim_of(const struct homework *homework, const struct directory *directory,
                             const struct handed_in *file) {
    struct claim claim = {.pairing.file = file, .named = find_names(directory, file)};
    struct pairing *pairing = &claim.pairing;
    if (homework->count > 0) {
        find_sheet(homework, pairing);
    }
    if (homework->roster.count > 0) {
        find_student(&homework->roster, &claim);
    } else if (pairing->sheet == 0 && !pairing->is_doubtful && homework->count == 1) {
        pairing->sheet = homework->items[0].number;
    } else if (pairing->sheet == 0 && !pairing->is_doubtful && homework->count > 1) {
        DOUBT(pairing, MSG_CLASS_WHICH_SHEET, NO_FILLS);
    }
    return claim;
}

/* ---- The class ---- */

struct claims {
    ARRAY_OF(struct claim);
};

/* Whether a file that is in doubt may be the student's, though it is not likeliest to be. */
static bool may_be_from(const struct claim *claim, const struct student *student) {
    for (size_t i = 0; claim->pairing.is_doubtful && i < claim->named.count; i++) {
        if (sighting_has(claim->named.items[i], student)) {
            return true;
        }
    }
    return false;
}

static struct pairing row_of(const struct homework *homework, const struct student *student,
                             const struct claims *claims) {
    struct pairing row = {.file = NULL};
    struct sentence others = {""};
    for (size_t i = 0; i < claims->count; i++) {
        const struct pairing *pairing = &claims->items[i].pairing;
        if (pairing->student == student && row.file == NULL) {
            row = *pairing;
        } else if (pairing->student == student) {
            sentence_add(&others, others.text[0] != '\0' ? ", " : "");
            sentence_add(&others, pairing->file->path);
        }
    }
    if (row.file != NULL && others.text[0] != '\0') {
        DOUBT(&row, MSG_CLASS_TWO_FILES, {"others", others.text});
    }
    for (size_t i = 0; row.file == NULL && i < claims->count; i++) {
        if (may_be_from(&claims->items[i], student)) {
            row = claims->items[i].pairing;
        }
    }
    row.student = student;
    row.sheet = homework->count > 0 ? student->sheet : 0;
    return row;
}

/* With no roster, many may share a sheet, so only their covers can show that two files are one's.
 */
static void doubt_repeats(struct claims *claims) {
    char **senders = memory_new(claims->count, sizeof *senders);
    for (size_t i = 0; i < claims->count; i++) {
        struct pairing *pairing = &claims->items[i].pairing;
        const struct cover *cover = &pairing->file->cover;
        senders[i] = directory_letters(cover->student_id.text[0] != '\0' ? cover->student_id.text
                                                                         : cover->name.text);
        for (size_t j = 0; senders[i][0] != '\0' && j < i; j++) {
            struct pairing *other = &claims->items[j].pairing;
            if (strcmp(senders[i], senders[j]) == 0) {
                DOUBT(pairing, MSG_CLASS_TWO_FILES, {"others", other->file->path});
                DOUBT(other, MSG_CLASS_TWO_FILES, {"others", pairing->file->path});
                break;
            }
        }
    }
    for (size_t i = 0; i < claims->count; i++) {
        free(senders[i]);
    }
    free((void *)senders);
}

static void add_rows_of_sheet(struct pairings *rows, uint64_t sheet, const struct claims *claims) {
    size_t before = rows->count;
    for (size_t i = 0; i < claims->count; i++) {
        if (claims->items[i].pairing.sheet == sheet) {
            ARRAY_PUSH(rows, claims->items[i].pairing);
        }
    }
    if (rows->count == before) {
        ARRAY_PUSH(rows, (struct pairing){.sheet = sheet});
    }
}

static bool has_row(const struct pairings *rows, const struct handed_in *file) {
    for (size_t i = 0; i < rows->count; i++) {
        if (rows->items[i].file == file) {
            return true;
        }
    }
    return false;
}

struct pairings pair_up(const struct homework *homework, const struct pile *pile) {
    const struct roster *roster = &homework->roster;
    struct directory directory = directory_new(roster);
    struct claims claims = {0};
    for (size_t i = 0; i < pile->count; i++) {
        ARRAY_PUSH(&claims, claim_of(homework, &directory, &pile->items[i]));
    }
    struct pairings rows = {0};
    for (size_t i = 0; i < roster->count; i++) {
        ARRAY_PUSH(&rows, row_of(homework, &roster->items[i], &claims));
    }
    if (roster->count == 0 && homework->count > 0) {
        doubt_repeats(&claims);
        for (size_t i = 0; i < homework->count; i++) {
            add_rows_of_sheet(&rows, homework->items[i].number, &claims);
        }
    }
    for (size_t i = 0; i < claims.count; i++) {
        const struct pairing *pairing = &claims.items[i].pairing;
        if (pairing->student == NULL && !has_row(&rows, pairing->file)) {
            ARRAY_PUSH(&rows, *pairing);
        }
        ARRAY_FREE(&claims.items[i].named);
    }
    ARRAY_FREE(&claims);
    directory_free(&directory);
    return rows;
}
