#include "text/diagnostic.h"

#include "text/number.h"
#include "text/unicode.h"

#include <assert.h>
#include <string.h>

static void copy_marking_a_cut(char *to, size_t size, const char *from) {
    bool fits = strnlen(from, size) < size;
    unicode_copy(to, fits ? size : size - strlen("..."), from);
    if (!fits) {
        memcpy(to + strlen(to), "...", sizeof "...");
    }
}

/* Every language's message has the same placeholders as the English one. */
static bool has_placeholder(enum message message, const char *name) {
    size_t length = strlen(name);
    for (const char *at = message_text(LANGUAGE_EN, message); (at = strchr(at, '{')) != NULL;) {
        if (strncmp(++at, name, length) == 0 && (at[length] == '}' || at[length] == '|')) {
            return true;
        }
    }
    return false;
}

void diagnostic_set_as(enum error_class class, struct diagnostic *diagnostic, struct place place,
                       enum message message, const struct fill *fills) {
    /* Built aside, because the place and the values may point into the old diagnostic. */
    struct diagnostic made = {.line = place.line, .class = class, .message = message};
    copy_marking_a_cut(made.file, sizeof made.file, place.file == NULL ? "" : place.file);
    for (size_t kept = 0; fills->name != NULL; fills++) {
        if (has_placeholder(message, fills->name)) {
            assert(kept < DIAGNOSTIC_FILLS);
            made.names[kept] = fills->name;
            copy_marking_a_cut(made.values[kept++], sizeof *made.values, fills->value);
        }
    }
    *diagnostic = made;
}

void notes_add(struct notes *notes, struct place place, enum message message,
               const struct fill *fills) {
    struct diagnostic note;
    diagnostic_set_as(ERROR_INVALID, &note, place, message, fills);
    ARRAY_PUSH(notes, note);
}

struct sentence diagnostic_reason(const struct diagnostic *diagnostic, enum language language) {
    struct fill fills[DIAGNOSTIC_FILLS + 1] = {{0}};
    for (size_t i = 0; i < DIAGNOSTIC_FILLS; i++) {
        fills[i] = (struct fill){diagnostic->names[i], diagnostic->values[i]};
    }
    struct sentence reason = message_fill(language, diagnostic->message, fills);
    const char *flags = diagnostic->flags;
    return *flags == '\0'
               ? reason
               : SAY(language, strstr(flags, ", ") != NULL ? MSG_TRY_FLAGS : MSG_TRY_FLAG,
                     {"reason", reason.text}, {"flags", flags});
}

struct sentence diagnostic_text(const struct diagnostic *diagnostic, enum language language) {
    struct sentence sentence = {""};
    if (diagnostic->file[0] != '\0') {
        sentence_add(&sentence, diagnostic->file);
        if (diagnostic->line > 0) {
            sentence_add(&sentence, ":");
            sentence_add(&sentence, number_count(diagnostic->line).text);
        }
        sentence_add(&sentence, ": ");
    }
    sentence_add(&sentence, diagnostic_reason(diagnostic, language).text);
    return sentence;
}
