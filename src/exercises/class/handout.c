#include "exercises/class/handout.h"

#include "base/file.h"
#include "text/unicode.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_NAME_BYTES = 100
};

char *handout_addressee(const struct roster *roster, size_t index) {
    const struct student *student = &roster->items[index];
    const char *id = student->id[0] != '\0' ? student->id : student->site_id;
    bool has_namesake = false;
    for (size_t i = 0; student->name[0] != '\0' && i < roster->count; i++) {
        has_namesake |= i != index && strcmp(roster->items[i].name, student->name) == 0;
    }
    struct buffer text = {0};
    buffer_add(&text, student_label(student));
    if (has_namesake && *id != '\0') {
        buffer_format(&text, " (%s)", id);
    }
    return buffer_release(&text);
}

/* Each run of ASCII signs becomes one hyphen, which leaves a name that any system can store. */
char *handout_path(const char *folder, const char *page, const struct roster *roster,
                   size_t index) {
    const char *extension = strrchr(page, '.');
    char *addressee = handout_addressee(roster, index);
    struct buffer path = {0};
    buffer_format(&path, "%s/%.*s", folder, (int)(extension - page), page);
    bool is_in_gap = true;
    for (const char *at = addressee; *at != '\0' && at < addressee + MOST_NAME_BYTES;) {
        struct character character = unicode_next(at);
        bool is_kept = character.is_safe && (character.size > 1 || isalnum((unsigned char)*at));
        buffer_add(&path, is_kept && is_in_gap ? "-" : "");
        buffer_add_span(&path, at, is_kept ? character.size : 0);
        is_in_gap = !is_kept;
        at += character.size;
    }
    buffer_add(&path, extension);
    free(addressee);
    return buffer_release(&path);
}

bool handout_is_clean(const char *folder, char *const *paths, size_t count,
                      struct diagnostic *error) {
    struct place place = {folder, 0};
    struct texts inside = {0};
    int failure = file_name_is_taken(folder) ? file_list(folder, &inside) : 0;
    bool is_clean =
        failure == 0 || FAIL(error, place, MSG_CANNOT_READ, {"reason", strerror(failure)});
    for (size_t i = 0; is_clean && i < inside.count; i++) {
        size_t at = 0;
        while (at < count && strcmp(paths[at], inside.items[i]) != 0) {
            at++;
        }
        is_clean = at < count || FAIL(error, place, MSG_SHEET_STRAY_PAGE,
                                      {"file", file_base_name(inside.items[i])});
    }
    texts_free(&inside);
    return is_clean;
}
