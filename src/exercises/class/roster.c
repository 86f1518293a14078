#include "exercises/class/roster.h"

#include "base/memory.h"
#include "exercises/class/directory.h"
#include "formats/tables/splitter.h"
#include "text/table.h"
#include "text/unicode.h"

#include <string.h>

enum field {
    FIELD_NAME,
    FIELD_GIVEN_NAME,
    FIELD_FAMILY_NAME,
    FIELD_ID,
    FIELD_SITE_ID,
    FIELD_SHEET,
    FIELD_COUNT
};

/*
 * Of two headings for one field, the earlier wins. Moodle's gradebook has "First name", "Last name"
 * or "Surname", and "ID number"; its grading worksheet has "Identifier" and "Full name". Canvas has
 * "Student", "SIS User ID", and "ID" for its own number.
 */
static const struct {
    const char *letters; /* as directory_letters gives them */
    enum field field;
} headings[] = {
    {"fullname", FIELD_NAME},
    {"studentname", FIELD_NAME},
    {"name", FIELD_NAME},
    {"student", FIELD_NAME},
    {"姓名", FIELD_NAME},
    {"學生姓名", FIELD_NAME},
    {"中文姓名", FIELD_NAME},
    {"全名", FIELD_NAME},
    {"學生", FIELD_NAME},
    {"firstname", FIELD_GIVEN_NAME},
    {"givenname", FIELD_GIVEN_NAME},
    {"名字", FIELD_GIVEN_NAME},
    {"名", FIELD_GIVEN_NAME},
    {"lastname", FIELD_FAMILY_NAME},
    {"surname", FIELD_FAMILY_NAME},
    {"familyname", FIELD_FAMILY_NAME},
    {"姓氏", FIELD_FAMILY_NAME},
    {"姓", FIELD_FAMILY_NAME},
    {"studentid", FIELD_ID},
    {"studentnumber", FIELD_ID},
    {"studentno", FIELD_ID},
    {"學號", FIELD_ID},
    {"idnumber", FIELD_ID},
    {"sisuserid", FIELD_ID},
    {"sis使用者id", FIELD_ID},
    {"id", FIELD_ID},
    {"siteid", FIELD_SITE_ID},
    {"identifier", FIELD_SITE_ID},
    {"識別碼", FIELD_SITE_ID},
    {"id", FIELD_SITE_ID},
    {"sheet", FIELD_SHEET},
};

/* Canvas puts these among the students. */
static const char *const no_students[] = {"pointspossible", "studenttest", "teststudent",
                                          "可能的分數",     "學生測試",    "測試學生"};

/* Each field's column, or SIZE_MAX. */
struct head {
    size_t columns[FIELD_COUNT];
};

static bool has_field(const struct head *head, enum field field) {
    return head->columns[field] != SIZE_MAX;
}

static size_t column_headed(const struct splitter *row, const char *heading) {
    for (size_t column = 0; column < row->count; column++) {
        char *letters = directory_letters(splitter_cell(row, column));
        bool is_same = strcmp(letters, heading) == 0;
        free(letters);
        if (is_same) {
            return column;
        }
    }
    return SIZE_MAX;
}

/* False for a row that heads no names and no IDs, such as a title. */
static bool read_head(const struct splitter *row, struct head *head) {
    for (enum field field = 0; field < FIELD_COUNT; field++) {
        head->columns[field] = SIZE_MAX;
    }
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        if (!has_field(head, headings[i].field)) {
            size_t column = column_headed(row, headings[i].letters);
            head->columns[headings[i].field] =
                column != head->columns[FIELD_ID] ? column : SIZE_MAX;
        }
    }
    /* Beside "Surname" alone, "Name" is the given name. */
    if (has_field(head, FIELD_FAMILY_NAME) && !has_field(head, FIELD_GIVEN_NAME)) {
        head->columns[FIELD_GIVEN_NAME] = head->columns[FIELD_NAME];
        head->columns[FIELD_NAME] = SIZE_MAX;
    }
    return has_field(head, FIELD_NAME) || has_field(head, FIELD_GIVEN_NAME) ||
           has_field(head, FIELD_ID);
}

/* Two sections that were pasted together have a head each. */
static bool repeats_head(const struct splitter *row, const struct head *head) {
    struct head again;
    return read_head(row, &again) && memcmp(&again, head, sizeof again) == 0;
}

/* On one line, and without the ' or the ="..." that tells a spreadsheet to keep a cell as text. */
static char *text_of(const char *cell) {
    size_t length = strlen(cell);
    char *text = length > 2 && strncmp(cell, "=\"", 2) == 0 && cell[length - 1] == '"'
                     ? memory_copy_span(cell + 2, length - 3)
                     : memory_copy_text(cell + (cell[0] == '\'' && length > 1 &&
                                                strchr("=+-@0123456789", cell[1]) != NULL));
    for (char *at = text; (at = strpbrk(at, "\n\t")) != NULL;) {
        *at = ' ';
    }
    return text;
}

static char *name_in(const struct splitter *row, const struct head *head) {
    if (has_field(head, FIELD_NAME)) {
        return text_of(splitter_cell(row, head->columns[FIELD_NAME]));
    }
    const char *given = splitter_cell(row, head->columns[FIELD_GIVEN_NAME]);
    const char *family = splitter_cell(row, head->columns[FIELD_FAMILY_NAME]);
    struct buffer joined = {0};
    /* In Chinese, the family name goes first and no space follows it. */
    if (*given == '\0' || *family == '\0' ||
        (unicode_next(given).width > 1 && unicode_next(family).width > 1)) {
        buffer_format(&joined, "%s%s", family, given);
    } else {
        buffer_format(&joined, "%s %s", given, family);
    }
    char *name = text_of(buffer_text(&joined));
    ARRAY_FREE(&joined);
    return name;
}

static void student_free(struct student *student) {
    free(student->name);
    free(student->id);
    free(student->site_id);
}

static bool is_student(const struct student *student) {
    char *letters = directory_letters(student->name);
    bool is_real = letters[0] != '\0' || student->id[0] != '\0';
    for (size_t i = 0; i < COUNT_OF(no_students); i++) {
        is_real &= strcmp(letters, no_students[i]) != 0;
    }
    free(letters);
    return is_real;
}

/* As 4.12E+08, which is what a spreadsheet saves of a long ID that it took for a number. */
static bool is_rounded_number(const char *id) {
    size_t digits = strspn(id, "0123456789.,");
    return digits > 0 && (id[digits] == 'E' || id[digits] == 'e') && id[digits + 1] == '+';
}

static bool check_last(const struct roster *roster, struct place place, struct diagnostic *error) {
    const struct student *last = &roster->items[roster->count - 1];
    if (roster->count > ROSTER_MOST_STUDENTS) {
        return FAIL(error, place, MSG_ROSTER_TOO_LONG,
                    {"limit", number_count(ROSTER_MOST_STUDENTS).text});
    }
    if (is_rounded_number(last->id)) {
        return FAIL(error, place, MSG_ROSTER_ROUNDED_ID, {"id", last->id});
    }
    for (const struct student *other = roster->items; other < last; other++) {
        if (strcmp(other->id, last->id) != 0) {
            continue;
        }
        if (last->id[0] != '\0') {
            return FAIL(error, place, MSG_ROSTER_ID_TWICE, {"id", last->id});
        }
        if (strcmp(other->name, last->name) == 0 && strcmp(other->site_id, last->site_id) == 0) {
            return FAIL(error, place, MSG_ROSTER_NAME_TWICE, {"name", last->name});
        }
    }
    return true;
}

static bool read_student(const struct splitter *row, const struct head *head, size_t width,
                         struct roster *roster, struct diagnostic *error) {
    if (row->count > width) {
        return FAIL(error, row->place, MSG_ROSTER_ROW_TOO_WIDE, NO_FILLS);
    }
    /* Moodle writes "Participant 480114". */
    const char *site_id = splitter_cell(row, head->columns[FIELD_SITE_ID]);
    struct student student = {
        .name = name_in(row, head),
        .id = text_of(splitter_cell(row, head->columns[FIELD_ID])),
        .site_id = text_of(site_id + strcspn(site_id, "0123456789")),
    };
    if (!is_student(&student)) {
        student_free(&student);
        return true;
    }
    const char *sheet = splitter_cell(row, head->columns[FIELD_SHEET]);
    bool is_number = *sheet == '\0' || number_parse_count(sheet, &student.sheet);
    ARRAY_PUSH(roster, student);
    return is_number ? check_last(roster, row->place, error)
                     : FAIL(error, row->place, MSG_ROSTER_BAD_SHEET, {"value", sheet});
}

bool roster_read(const struct source *source, struct roster *roster, struct diagnostic *error) {
    *roster = (struct roster){0};
    struct splitter row = splitter_open(source, SPLIT_EVERYTHING);
    /* Names hold spaces and commas, so a roster whose head is not split has one column. */
    row.separator = (char)(row.separator == ' ' ? '\t' : row.separator);
    struct head head;
    size_t width = 0;
    bool is_fine = true;
    while (is_fine && splitter_next(&row)) {
        if (width == 0 && read_head(&row, &head)) {
            width = row.width;
            row.separator = (char)(width == 1 ? '\t' : row.separator);
        } else if (width > 0 && !repeats_head(&row, &head)) {
            is_fine = read_student(&row, &head, width, roster, error);
        }
    }
    return splitter_close(&row, error) && is_fine &&
           (roster->count > 0 ||
            FAIL(error, ((struct place){source->name, 0}),
                 width == 0 ? MSG_ROSTER_NO_HEAD : MSG_ROSTER_EMPTY, NO_FILLS));
}

bool roster_load(const char *path, const char *encoding, struct roster *roster,
                 struct diagnostic *error) {
    *roster = (struct roster){0};
    struct source source;
    bool is_read =
        source_read(path, encoding, &source, error) && roster_read(&source, roster, error);
    source_free(&source);
    return is_read;
}

void roster_write(const struct roster *roster, struct buffer *out) {
    struct table table = {.style = TABLE_CSV};
    for (size_t i = 0; i < roster->count; i++) {
        const struct student *student = &roster->items[i];
        table_put(&table, "Sheet", number_count(student->sheet).text);
        table_put(&table, "Name", student->name);
        table_put(&table, "Student ID", student->id);
        table_put(&table, "Site ID", student->site_id);
        table_end_row(&table);
    }
    buffer_add(out, TABLE_BYTE_ORDER_MARK);
    table_finish(&table, out);
}

void roster_free(struct roster *roster) {
    for (size_t i = 0; i < roster->count; i++) {
        student_free(&roster->items[i]);
    }
    ARRAY_FREE(roster);
}

const char *student_label(const struct student *student) {
    return student->name[0] != '\0' ? student->name : student->id;
}
