/* A figure as a list of shapes, back to front. Lengths are CSS pixels, and y grows downward. */
#ifndef FIGURES_SHAPES_H
#define FIGURES_SHAPES_H

#include "base/buffer.h"
#include "layout/geometry.h"
#include "text/message.h"
#include "text/number.h"

/* A color is 0xRRGGBB. */
enum {
    NO_COLOR = -1,
    COLOR_INK = 0x1a1a1a,
    COLOR_FAINT_INK = 0x555555,
    COLOR_PAPER = 0xffffff
};

struct paint {
    int fill;
    int stroke;
    double width; /* of the stroke */
    bool is_dashed;
};

enum align {
    ALIGN_LEFT,
    ALIGN_CENTER,
    ALIGN_RIGHT
};

struct font {
    double size;
    int color;
    enum align align;
    bool is_bold;
};

enum shape_kind {
    SHAPE_BOX,     /* two corners, rounded by `radius` */
    SHAPE_TILES,   /* many rectangles, two corners each */
    SHAPE_LINE,    /* through its points */
    SHAPE_POLYGON, /* the same, closed */
    SHAPE_CURVE,   /* the four points of a cubic Bézier curve */
    SHAPE_TEXT     /* one point, on the baseline */
};

struct vectors {
    ARRAY_OF(struct vector);
};

struct figure_shape {
    enum shape_kind kind;
    struct vectors points;
    struct paint paint;
    double radius;
    struct font font;
    char *text;
};

/* A zeroed one is empty. */
struct figure {
    ARRAY_OF(struct figure_shape);
    struct vector size;
    struct vector origin; /* added to the points of each new shape */
    struct vector focus;  /* where to look, if only a part can be seen */
    char *description;    /* for those who cannot see it */
};

void figure_free(struct figure *figure);
/* Adds nothing if there are no points. */
void figure_add(struct figure *figure, enum shape_kind kind, const struct vector *points,
                size_t count, struct paint paint);
void figure_add_box(struct figure *figure, struct box box, double radius, struct paint paint);
/* `at` is halfway up the text. */
void figure_add_text(struct figure *figure, struct vector at, struct font font, const char *text);
/* The same, in smaller type if that is needed to fit `width`. */
void figure_fit_text(struct figure *figure, struct vector at, struct font font, double width,
                     const char *text);

#define BOLD_WIDENING 1.1

/* An estimate, on the generous side: the reader's program chooses the typeface. */
double text_width(const char *text, double size);
/* A length as both back ends write it, to a tenth of a pixel. */
struct number length_text(double length);

/* Appends one svg element, which is a whole SVG file and can also stand in an HTML page. */
void svg_write(const struct figure *figure, enum language language, struct buffer *out);
/* Its parts: the opening tag with a title and a white ground, and one shape. */
void svg_begin(const struct figure *figure, enum language language, struct buffer *out);
void svg_add_shape(const struct figure_shape *shape, struct buffer *out);
/* Appends a tikzpicture that needs no TikZ library, and shrinks if it is wider than the line. */
void tikz_write(const struct figure *figure, struct buffer *out);

#endif
