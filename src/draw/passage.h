/* Text laid out in rows of a given width, to be drawn whole or scrolled. */
#ifndef DRAW_PASSAGE_H
#define DRAW_PASSAGE_H

#include "draw/canvas.h"

struct styled {
    const char *text;
    enum role role;
    struct target target;
};

struct passage_piece {
    int row;
    int x;
    char *text;
    enum role role;
    struct target target;
};

/* Start with `{canvas, .width = columns}`. */
struct passage {
    struct canvas *canvas; /* that it is for, and whose language it is in */
    int width;
    int rows;
    struct {
        ARRAY_OF(struct passage_piece);
    } pieces;
};

/* Puts a label on the row where the next paragraph will begin. */
void passage_label(struct passage *passage, int x, struct styled label);
/* Adds a paragraph, wrapped, with every row indented. */
void passage_add(struct passage *passage, int indent, enum role role, const char *text);
void passage_add_styled(struct passage *passage, int indent, const struct styled *runs,
                        size_t count);
/* Adds a paragraph made as by SAY. */
#define PASSAGE_SAY(passage, role, ...) \
    passage_add(passage, 0, role, SAY((passage)->canvas->language, __VA_ARGS__).text)
void passage_free(struct passage *passage);

/* Draws from row `scroll`, or the nearest in range, which it returns. Frees all but its count of
 * rows. */
int passage_draw(struct passage *passage, struct rect area, int scroll);
/* Arrows for the directions in which there is more than `height` rows show. May be empty. */
struct sentence passage_scroll_arrows(const struct canvas *canvas, int rows, int height,
                                      int scroll);

#endif
