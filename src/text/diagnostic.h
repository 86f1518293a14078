/* Errors and notes: a place, a message and its values. They get a language only when printed. */
#ifndef TEXT_DIAGNOSTIC_H
#define TEXT_DIAGNOSTIC_H

#include "base/array.h"
#include "text/message.h"

/* `file` is NULL for the command line. `line` counts from 1, and is 0 for the whole file. */
struct place {
    const char *file;
    size_t line;
};

#define NOWHERE ((struct place){NULL, 0})

enum {
    DIAGNOSTIC_FILLS = 6
};

/* Owns its text, so it can be copied and can outlive what it is about. */
struct diagnostic {
    char file[1024];
    size_t line;
    enum message message;
    const char *names[DIAGNOSTIC_FILLS];
    char values[DIAGNOSTIC_FILLS][400];
};

struct notes {
    ARRAY_OF(struct diagnostic);
};

/* return FAIL(error, place, MSG_X, {"name", value}); is false. Give NO_FILLS for none. */
#define FAIL(error, place, message, ...) \
    (diagnostic_set(error, place, message, (const struct fill[]){__VA_ARGS__, {0, 0}}), false)
#define NOTE(notes, place, message, ...) \
    notes_add(notes, place, message, (const struct fill[]){__VA_ARGS__, {0, 0}})
// clang-format off
#define NO_FILLS {0, 0}
// clang-format on

/* The names in `fills` must be string literals. Those that the message lacks are dropped. */
void diagnostic_set(struct diagnostic *diagnostic, struct place place, enum message message,
                    const struct fill *fills);
void notes_add(struct notes *notes, struct place place, enum message message,
               const struct fill *fills);
/* The message alone; and with its place, as "FILE:LINE: message". */
struct sentence diagnostic_reason(const struct diagnostic *diagnostic, enum language language);
struct sentence diagnostic_text(const struct diagnostic *diagnostic, enum language language);

#endif
