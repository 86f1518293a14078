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

/* What a caller may branch on. The message is for the user alone, and may be reworded or split. */
enum error_class {
    ERROR_INVALID,      /* any fault that has no class below */
    ERROR_UNKNOWN_NAME, /* nothing has the name, or one near it */
    ERROR_OFF_MAP,      /* a well-formed cell is outside the grid */
    ERROR_ON_WALL,      /* or is a wall */
    ERROR_UNSOLVABLE,   /* no moves lead to the goal */
    ERROR_STRUCTURE,    /* it changes how the lines below are read, so it may cause later errors */
    ERROR_NO_MAP,       /* the text is no map at all, as against a map with a fault */
    ERROR_AMBIGUOUS,    /* the text could be read in another way, which a flag may ask for */
    ERROR_CANCELED
};

/* Owns its text, so it can be copied and can outlive what it is about. */
struct diagnostic {
    char file[1024];
    size_t line;
    enum error_class class;
    enum message message;
    const char *names[DIAGNOSTIC_FILLS];
    char values[DIAGNOSTIC_FILLS][400];
    char flags[128]; /* that would settle an ambiguity, split by ", "; told after the reason */
};

struct notes {
    ARRAY_OF(struct diagnostic);
};

/* return FAIL(error, place, MSG_X, {"name", value}); is false. Give NO_FILLS for none. */
#define FAIL(...) FAIL_AS(ERROR_INVALID, __VA_ARGS__)
#define NOTE(notes, place, message, ...) \
    notes_add(notes, place, message, (const struct fill[]){__VA_ARGS__, {0, 0}})
/* The same, with a class other than ERROR_INVALID. */
#define FAIL_AS(class, error, place, message, ...)                                                \
    (diagnostic_set_as(class, error, place, message, (const struct fill[]){__VA_ARGS__, {0, 0}}), \
     false)
// clang-format off
#define NO_FILLS {0, 0}
// clang-format on

/* The names in `fills` must be string literals. Those that the message lacks are dropped,
 * and their values may be NULL. */
void diagnostic_set_as(enum error_class class, struct diagnostic *diagnostic, struct place place,
                       enum message message, const struct fill *fills);
void notes_add(struct notes *notes, struct place place, enum message message,
               const struct fill *fills);
/* The message alone; and with its place, as "FILE:LINE: message". */
struct sentence diagnostic_reason(const struct diagnostic *diagnostic, enum language language);
struct sentence diagnostic_text(const struct diagnostic *diagnostic, enum language language);

#endif
