#include "exercises/class/homework.h"

#include "base/memory.h"
#include "exercises/answers/names.h"
#include "text/number.h"

#include <ctype.h>
#include <string.h>

enum {
    DEEPEST_FOLDER = 3,
    NO_NUMBER = 0
};

static const char digits[] = "0123456789";

/* The 7 of "sheet-07.graph" and of "Worksheet 5.7". */
static uint64_t last_number(const char *text) {
    uint64_t number = NO_NUMBER;
    for (text += strcspn(text, digits); *text != '\0'; text += strcspn(text, digits)) {
        number = strtoull(text, NULL, 10);
        text += strspn(text, digits);
    }
    return number;
}

/* A name may hold a student's number too, so one that follows "sheet" goes first. */
static uint64_t number_in_name(const char *path) {
    char *name = plain_form(file_base_name(path));
    uint64_t number = last_number(name);
    for (const char *at = name; (at = strstr(at, "sheet")) != NULL;) {
        at += strlen("sheet");
        at += strspn(at, "-_ ");
        number = isdigit((unsigned char)*at) ? strtoull(at, NULL, 10) : number;
    }
    free(name);
    return number;
}

static bool list(const char *folder, struct paths *paths, struct diagnostic *error) {
    int failure = file_list(folder, paths);
    return failure == 0 ||
           FAIL(error, ((struct place){folder, 0}), MSG_CANNOT_READ, {"reason", strerror(failure)});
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

bool homework_open(const char *folder, struct homework *homework, struct diagnostic *error) {
    struct place place = {folder, 0};
    struct paths paths = {0};
    *homework = (struct homework){0};
    if (!list(folder, &paths, error)) {
        return false;
    }
    for (size_t i = 0; i < paths.count; i++) {
        if (is_map(paths.items[i])) {
            /* A sheet that was made alone has no number in its name. */
            uint64_t number = number_in_name(paths.items[i]);
            bool is_alone =
                number == NO_NUMBER || strstr(file_base_name(paths.items[i]), "sheet.") != NULL;
            ARRAY_PUSH(homework, (struct numbered_sheet){is_alone ? 1 : number,
                                                         memory_copy_text(paths.items[i])});
        }
    }
    paths_free(&paths);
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

void homework_free(struct homework *homework) {
    for (size_t i = 0; i < homework->count; i++) {
        free(homework->items[i].map);
    }
    ARRAY_FREE(homework);
}

bool homework_find(const struct homework *homework, const char *file, const struct cover *cover,
                   size_t *index, struct diagnostic *error) {
    char *written = plain_form(cover->sheet.text);
    uint64_t number = last_number(written);
    free(written);
    if (number == NO_NUMBER) {
        number = homework->count == 1 ? homework->items[0].number : number_in_name(file);
    }
    for (size_t i = 0; i < homework->count; i++) {
        if (homework->items[i].number == number) {
            *index = i;
            return true;
        }
    }
    return FAIL(error, ((struct place){file, 0}),
                number == NO_NUMBER ? MSG_CLASS_WHICH_SHEET : MSG_CLASS_NO_SUCH_SHEET,
                {"number", number_count(number).text});
}

static bool gather(const char *path, int depth, struct paths *files, struct diagnostic *error) {
    if (depth == DEEPEST_FOLDER || !file_is_folder(path)) {
        ARRAY_PUSH(files, memory_copy_text(path));
        return true;
    }
    struct paths inside = {0};
    bool is_listed = list(path, &inside, error);
    for (size_t i = 0; is_listed && i < inside.count; i++) {
        is_listed = gather(inside.items[i], depth + 1, files, error);
    }
    paths_free(&inside);
    return is_listed;
}

bool answers_gather(const char *path, struct paths *files, struct diagnostic *error) {
    return gather(path, 0, files, error);
}
