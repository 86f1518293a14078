/*
 * Everything a user reads is a whole sentence from the message table, which is the .def files in
 * one folder a language. A message names its placeholders: "{node} has f = {f}". The form
 * "{count|step|steps}" picks the first word when the value is 1.
 */
#ifndef TEXT_MESSAGE_H
#define TEXT_MESSAGE_H

#include "base/buffer.h"

#include <stdbool.h>

enum language {
    LANGUAGE_EN,
    LANGUAGE_ZH_TW,
    LANGUAGE_COUNT
};

enum message {
    MSG_NONE,
#include "message-ids.inc"
    MSG_COUNT
};

struct fill {
    const char *name;
    const char *value;
};

/*
 * Returned by value, so `SAY(...).text` needs no freeing. It lasts to the end of the statement. One
 * that outgrows its room ends in dots, so text that must stay whole at any length goes in a buffer.
 */
struct sentence {
    char text[2048];
};

/* SAY(language, MSG_X, {"node", name}, {"f", number_cost(f, 2).text}) */
#define SAY(language, message, ...) \
    message_fill(language, message, (const struct fill[]){__VA_ARGS__, {0, 0}})

/* The message as written. An untranslated one is NULL from the first and English from the second.
 */
const char *message_translation(enum language language, enum message message);
const char *message_text(enum language language, enum message message);
/* `fills` ends with a NULL name. Characters in values that could steer a terminal are replaced. */
struct sentence message_fill(enum language language, enum message message,
                             const struct fill *fills);
/* Appends `text`, made harmless in the same way. */
void sentence_add(struct sentence *sentence, const char *text);
/* These append a further sentence, with the language's space before it. */
void sentence_join(struct sentence *all, enum language language, const char *text);
void paragraph_join(struct buffer *paragraph, enum language language, const char *text);

/* "en" or "zh-TW". */
const char *language_tag(enum language language);
/* Reads a tag or a locale name, such as zh_TW.UTF-8. False if it is no language of ours. */
bool language_parse(const char *name, enum language *language);
/* From LANGUAGE, LC_ALL, LC_MESSAGES and LANG, as plain strings: no locale need be installed. */
enum language language_from_environment(void);

#endif
