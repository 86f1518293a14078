#include "figures/shapes.h"

#include "text/escape.h"

#include <stdio.h>
#include <string.h>

enum {
    /* TikZ's time for one path grows with the square of its length. */
    POINTS_IN_A_PATH = 40
};

static const double points_in_a_pixel = 0.75;

static struct number in_points(double length) {
    return length_text(length * points_in_a_pixel);
}

static void add_point(struct buffer *out, const char *before, struct vector point) {
    buffer_format(out, "%s(%s,%s)", before, length_text(point.x).text, length_text(point.y).text);
}

static void define_color(struct buffer *definitions, int color) {
    char line[sizeof "\\definecolor{c00000000}{HTML}{00000000}\n"];
    snprintf(line, sizeof line, "\\definecolor{c%06X}{HTML}{%06X}\n", (unsigned)color,
             (unsigned)color);
    buffer_add(definitions,
               color == NO_COLOR || strstr(buffer_text(definitions), line) != NULL ? "" : line);
}

static void define_colors(struct buffer *out, const struct figure *figure) {
    struct buffer definitions = {0};
    for (size_t i = 0; i < figure->count; i++) {
        define_color(&definitions, figure->items[i].paint.fill);
        define_color(&definitions, figure->items[i].paint.stroke);
    }
    buffer_add(out, buffer_text(&definitions));
    ARRAY_FREE(&definitions);
}

static void begin_path(struct buffer *out, const struct figure_shape *shape) {
    struct paint paint = shape->paint;
    buffer_add(out, "\\path[");
    if (paint.fill != NO_COLOR) {
        buffer_format(out, "fill=c%06X,", (unsigned)paint.fill);
    }
    if (paint.stroke != NO_COLOR) {
        buffer_format(out, "draw=c%06X,line width=%spt,%s", (unsigned)paint.stroke,
                      in_points(paint.width).text,
                      paint.is_dashed ? "dash pattern=on 3pt off 2.2pt," : "");
    }
    if (shape->radius > 0) {
        buffer_format(out, "rounded corners=%spt,", in_points(shape->radius).text);
    }
    buffer_truncate(out, out->count - (out->items[out->count - 1] == ','));
    buffer_add(out, "]");
}

static void add_rectangles(struct buffer *out, const struct figure_shape *shape) {
    for (size_t i = 0; i + 1 < shape->points.count; i += 2) {
        if (i % POINTS_IN_A_PATH == 0) {
            buffer_add(out, i > 0 ? ";\n" : "");
            begin_path(out, shape);
        }
        add_point(out, " ", shape->points.items[i]);
        add_point(out, " rectangle ", shape->points.items[i + 1]);
    }
    buffer_add(out, ";\n");
}

static void add_path(struct buffer *out, const struct figure_shape *shape) {
    static const char *const curve_joints[] = {" ", " .. controls ", " and ", " .. "};
    begin_path(out, shape);
    for (size_t i = 0; i < shape->points.count; i++) {
        const char *line_joint = i > 0 ? " -- " : " ";
        add_point(out, shape->kind == SHAPE_CURVE ? curve_joints[i % 4] : line_joint,
                  shape->points.items[i]);
        buffer_add(out, (i + 1) % POINTS_IN_A_PATH == 0 ? "\n" : "");
    }
    buffer_add(out, shape->kind == SHAPE_POLYGON ? " -- cycle;\n" : ";\n");
}

static void add_text(struct buffer *out, const struct figure_shape *shape) {
    static const char *const anchors[] = {"base west", "base", "base east"};
    /* Scaling, unlike \fontsize, gives any size in any typeface. */
    const double base_size = 10;
    astar_cost scale =
        (astar_cost)(shape->font.size * points_in_a_pixel / base_size * (double)ASTAR_UNIT);
    buffer_format(out, "\\node[anchor=%s,text=c%06X,scale=%s] at", anchors[shape->font.align],
                  (unsigned)shape->font.color, number_cost(scale, DECIMALS_SHOWN).text);
    add_point(out, " ", shape->points.items[0]);
    buffer_add(out, shape->font.is_bold ? " {\\bfseries{}" : " {");
    escape_latex(out, shape->text);
    buffer_add(out, "};\n");
}

void tikz_write(const struct figure *figure, struct buffer *out) {
    buffer_add(out, "\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%\n"
                    "\\begin{tikzpicture}[x=0.75pt,y=-0.75pt,line join=round,inner sep=0pt,\n"
                    "  outer sep=0pt,font=\\sffamily\\fontsize{10}{12}\\selectfont]\n");
    define_colors(out, figure);
    add_point(out, "\\useasboundingbox (0,0) rectangle ", figure->size);
    buffer_add(out, ";\n");
    for (size_t i = 0; i < figure->count; i++) {
        const struct figure_shape *shape = &figure->items[i];
        if (shape->kind == SHAPE_TEXT) {
            add_text(out, shape);
        } else if (shape->kind == SHAPE_BOX || shape->kind == SHAPE_TILES) {
            add_rectangles(out, shape);
        } else {
            add_path(out, shape);
        }
    }
    buffer_add(out, "\\end{tikzpicture}}%\n");
}
