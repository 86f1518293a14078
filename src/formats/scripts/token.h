/* Where a program's words, numbers and strings end, and what they stand for. */
#ifndef FORMATS_SCRIPTS_TOKEN_H
#define FORMATS_SCRIPTS_TOKEN_H

#include "text/unicode.h"

#include <string.h>

/* Each of these is 0 if no such thing starts at `text`. A dotted name is like np.array. */
size_t token_name_length(const char *text);
size_t token_dotted_length(const char *text);
size_t token_number_length(const char *text);

#define SPAN(text) ((struct span){text, strlen(text)})

bool token_is(struct span span, const char *word);
bool token_is_same(struct span a, struct span b);
/* `words` has a space on both sides of each. */
bool token_is_among(struct span span, const char *words);
/* What follows a dotted name's last dot. */
struct span token_last_part(struct span name);
/* How many words of a name in snake_case or camelCase are among `words`, or all if that is NULL. */
size_t token_count_words(struct span name, const char *words);

static inline bool token_has_word(struct span name, const char *words) {
    return token_count_words(name, words) > 0;
}

/* Whether a string starts here, with a quote or with r, u or b before one. */
bool token_starts_string(const char *text);
/* Moves past the string, counting its lines. False if it never closes. */
bool token_skip_string(const char **text, size_t *line);
/* Appends what a closed string stands for. What no text can hold becomes a control character. */
void token_add_string(struct buffer *out, const char *text);

#endif
