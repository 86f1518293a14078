/* Where a program's words, numbers and strings end, and what they stand for. */
#ifndef FORMATS_SCRIPTS_TOKEN_H
#define FORMATS_SCRIPTS_TOKEN_H

#include "text/unicode.h"

/* Each of these is 0 if no such thing starts at `text`. A dotted name is like np.array or g->add.
 */
size_t token_name_length(const char *text);
size_t token_dotted_length(const char *text);
size_t token_number_length(const char *text);

bool token_is(struct span span, const char *word);
/* What follows a dotted name's last dot, and what comes before it. */
struct span token_last_part(struct span name);
struct span token_owner(struct span name);

/* Whether a string starts here, with a quote or with r, u or b before one. */
bool token_starts_string(const char *text);
/* Moves past the string, counting its lines. False if it never closes. */
bool token_skip_string(const char **text, size_t *line);
/* Appends what a closed string stands for. What no text can hold becomes a control character. */
void token_add_string(struct buffer *out, const char *text);

#endif
