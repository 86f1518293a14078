#include "exercises/class/homework.h"

#include "base/file.h"
#include "base/memory.h"
#include "exercises/answers/lexicon.h"
#include "text/number.h"

#include <ctype.h>
#include <string.h>

static const char digits[] = "0123456789";

/* The hyphen matters: "sheet3" is as likely to be the course's third, and "Sheet1" is Excel's. */
uint64_t sheet_number_in_name(const char *path) {
    static const char stem[] = "sheet-";
    char *name = plain_form(file_base_name(path));
    uint64_t number = 0;
    for (const char *at = name; (at = strstr(at, stem)) != NULL; at++) {
        if ((at == name || !isalpha((unsigned char)at[-1])) &&
            isdigit((unsigned char)at[strlen(stem)])) {
            number = strtoull(at + strlen(stem), NULL, 10);
        }
    }
    free(name);
    return number;
}

static const char *past_any(const char *text, const char *const *words) {
    for (; *words != NULL; words++) {
        if (strncmp(text, *words, strlen(*words)) == 0) {
            return text + strlen(*words);
        }
    }
    return text;
}

uint64_t sheet_number_in_line(const char *text) {
    static const char *const leads[] = {"number", "no", "worksheet", "sheet", "練習卷", "第", NULL};
    static const char *const totals[] = {"of", "out of", "/", "共", "張,共", "張(共", NULL};
    char *plain = plain_form(text);
    const char *at = past_any(plain, leads);
    at += strspn(at, " .:#-");
    uint64_t number = isdigit((unsigned char)*at) ? strtoull(at, NULL, 10) : 0;
    at += strspn(at, digits);
    if (at[0] == '.' && isdigit((unsigned char)at[1])) {
        number = strtoull(at + 1, NULL, 10);
        at += 1 + strspn(at + 1, digits);
    }
    /* Another number may be a total, or part of a remark: "2 of 5" and "2, week 3", not "2, 3". */
    const char *rest = at + strspn(at, " ,(");
    bool is_remark = strcspn(at, ",(") < (size_t)(rest - at) && isalpha((unsigned char)*rest) &&
                     strncmp(rest, "or ", strlen("or ")) != 0;
    bool is_clear = strpbrk(rest, digits) == NULL || past_any(rest, totals) != rest || is_remark;
    free(plain);
    return is_clear ? number : 0;
}

static bool is_map(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot != NULL &&
           (strcmp(dot, ".graph") == 0 || strcmp(dot, ".grid") == 0 || strcmp(dot, ".puzzle") == 0);
}

static int compare_sheets(const void *a, const void *b) {
    const struct numbered_sheet *first = a;
    const struct numbered_sheet *second = b;
    return first->number != second->number ? (first->number < second->number ? -1 : 1)
                                           : strcmp(first->map, second->map);
}

/* Maps that were not written as a set may be numbered in any way: the 7 of "week2-07.graph". */
static uint64_t number_of_map(const char *path) {
    const char *name = file_base_name(path);
    uint64_t number = 1;
    for (const char *at = name;
         strstr(name, "sheet.") == NULL && (at = strpbrk(at, digits)) != NULL;
         at += strspn(at, digits)) {
        number = strtoull(at, NULL, 10);
    }
    return number > 0 ? number : 1;
}

static bool find_sheets(const char *folder, struct homework *homework, struct diagnostic *error) {
    struct place place = {folder, 0};
    struct texts paths = {0};
    int failure = file_list(folder, &paths);
    if (failure != 0) {
        return FAIL(error, place, MSG_CANNOT_READ, {"reason", strerror(failure)});
    }
    for (size_t i = 0; i < paths.count; i++) {
        if (is_map(paths.items[i])) {
            ARRAY_PUSH(homework, (struct numbered_sheet){number_of_map(paths.items[i]),
                                                         memory_copy_text(paths.items[i])});
        }
    }
    texts_free(&paths);
    ARRAY_SORT(homework, compare_sheets);
    for (size_t i = 1; i < homework->count; i++) {
        const struct numbered_sheet *sheet = &homework->items[i];
        if (sheet->number == sheet[-1].number) {
            return FAIL(error, place, MSG_CLASS_NUMBER_TWICE,
                        {"first", file_base_name(sheet[-1].map)},
                        {"second", file_base_name(sheet->map)},
                        {"number", number_count(sheet->number).text});
        }
    }
    return homework->count > 0 || FAIL(error, place, MSG_CLASS_NO_SHEETS, NO_FILLS);
}

/* A file of that name with no sheets in it is the lecturer's own, and may be in any order. */
static bool find_roster(const char *folder, struct roster *roster, struct diagnostic *error) {
    struct buffer path = {0};
    struct buffer pages = {0};
    buffer_format(&path, "%s/" HOMEWORK_ROSTER, folder);
    buffer_format(&pages, "%s/" HOMEWORK_PAGES, folder);
    bool is_read = !file_exists(path.items) || roster_load(path.items, NULL, roster, error);
    /* Nor need it be a roster that can be read, unless the students' pages show that one was kept.
     */
    bool is_fine = is_read || !file_is_folder(pages.items);
    if (!is_read || (roster->count > 0 && roster->items[0].sheet == 0)) {
        roster_free(roster);
    }
    ARRAY_FREE(&path);
    ARRAY_FREE(&pages);
    return is_fine;
}

static bool give_sheets(const char *folder, struct homework *homework, struct diagnostic *error) {
    struct place place = {folder, 0};
    struct roster *roster = &homework->roster;
    for (size_t i = 0; i < roster->count; i++) {
        struct student *student = &roster->items[i];
        if (student->sheet == 0 && homework->count != 1 && homework->count != roster->count) {
            return FAIL(error, place, MSG_CLASS_SIZES_DIFFER,
                        {"sheets", number_count(homework->count).text},
                        {"students", number_count(roster->count).text});
        }
        if (student->sheet == 0) {
            student->sheet = homework->items[homework->count == 1 ? 0 : i].number;
        }
        if (homework_sheet(homework, student->sheet) == NULL) {
            return FAIL(error, place, MSG_CLASS_SHEET_GONE, {"student", student_label(student)},
                        {"number", number_count(student->sheet).text});
        }
    }
    return true;
}

bool homework_open(const char *folder, struct homework *homework, struct diagnostic *error) {
    return find_sheets(folder, homework, error) &&
           (homework->roster.count > 0 || find_roster(folder, &homework->roster, error)) &&
           give_sheets(folder, homework, error);
}

void homework_free(struct homework *homework) {
    for (size_t i = 0; i < homework->count; i++) {
        free(homework->items[i].map);
    }
    ARRAY_FREE(homework);
    roster_free(&homework->roster);
}

const struct numbered_sheet *homework_sheet(const struct homework *homework, uint64_t number) {
    size_t at = 0;
    ARRAY_COUNT_WHILE(homework, at, homework->items[at].number < number);
    return at < homework->count && homework->items[at].number == number ? &homework->items[at]
                                                                        : NULL;
}
