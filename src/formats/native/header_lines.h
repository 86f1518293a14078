/* What .grid and .graph files share: comments, `key: value` lines, and quoted names. */
#ifndef FORMATS_NATIVE_HEADER_LINES_H
#define FORMATS_NATIVE_HEADER_LINES_H

#include "formats/reader.h"

/* The length of the colon at `text`, which may be the full-width one, or 0 if there is none. */
size_t header_colon_at(const char *text);
/* Cuts a line at its first colon into a trimmed key and value. False if it has no colon. */
bool header_split(char *line, char **key, char **value);
/* If the line is a comment, keeps it and returns true. */
bool header_take_comment(struct reading *reading, const char *line);
/* Ties the comments kept since the last call to the line being read. */
void header_anchor(struct reading *reading, enum line_kind kind, size_t index);
/* Takes a title, an about, a task or an option. */
bool header_take(struct reading *reading, const char *key, char *value, struct place place);
/* Whether `key` is one that header_take knows. */
bool header_is_key(const char *key);
/* The end of the quoted text that starts at `text`, past its quote, or NULL if it is not closed. */
char *header_quote_end(char *text);
/* Replaces closed quoted text with what it stands for, in place. */
void header_unquote(char *text);

#endif
