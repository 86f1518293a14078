/* Appends a user's text so that HTML, SVG and LaTeX read it as text and nothing more. */
#ifndef TEXT_MARKUP_H
#define TEXT_MARKUP_H

#include "base/buffer.h"

/* For the content of an HTML or SVG element, or for a quoted attribute. */
void escape_xml(struct buffer *out, const char *text);
void escape_latex(struct buffer *out, const char *text);

#endif
