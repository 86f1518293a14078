/* Appends a user's text so that each format reads it as text and nothing more. */
#ifndef TEXT_ESCAPE_H
#define TEXT_ESCAPE_H

#include "base/buffer.h"

/* With its quotes. */
void escape_json(struct buffer *out, const char *text);
/* One field. A field that a spreadsheet would run as a formula gets an apostrophe in front. */
void escape_csv(struct buffer *out, const char *text);
void escape_markdown(struct buffer *out, const char *text);
/* A file's name as one word of a shell command, which no program takes for a flag. */
void escape_shell_path(struct buffer *out, const char *path);

/* For the content of an HTML or SVG element, or for a quoted attribute. */
void escape_xml(struct buffer *out, const char *text);
void escape_latex(struct buffer *out, const char *text);

#endif
