/* Small parts that several views draw. Each takes one row. */
#ifndef DRAW_WIDGETS_H
#define DRAW_WIDGETS_H

#include "draw/canvas.h"

/* "Title ───── note", cut off the top of `area`. A note that does not fit is left out. */
void draw_heading(struct canvas *canvas, struct rect *area, const char *title, const char *note);
/* A bar as long as `value` is of `most`. */
void draw_meter(struct canvas *canvas, struct rect row, enum role role, uint64_t value,
                uint64_t most);
/* Writes at the left of `row`, and cuts off the columns used. Returns them. */
struct rect draw_word(struct canvas *canvas, struct rect *row, enum role role, const char *text);
/* A message in the canvas's language. */
const char *canvas_message(const struct canvas *canvas, enum message message);

#endif
