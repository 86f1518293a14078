#include "figures/shapes.h"

#include "text/escape.h"

static void add_length(struct buffer *out, const char *name, double length) {
    buffer_format(out, " %s=\"%s\"", name, length_text(length).text);
}

static void add_color(struct buffer *out, const char *name, int color) {
    if (color == NO_COLOR) {
        buffer_format(out, " %s=\"none\"", name);
    } else {
        buffer_format(out, " %s=\"#%06x\"", name, (unsigned)color);
    }
}

static void end_with_paint(struct buffer *out, struct paint paint) {
    add_color(out, "fill", paint.fill);
    if (paint.stroke != NO_COLOR) {
        add_color(out, "stroke", paint.stroke);
        add_length(out, "stroke-width", paint.width);
        buffer_add(out, paint.is_dashed ? " stroke-dasharray=\"4 3\"" : "");
    }
    buffer_add(out, "/>\n");
}

static void add_point(struct buffer *out, const char *command, struct vector point) {
    buffer_format(out, "%s%s %s", command, length_text(point.x).text, length_text(point.y).text);
}

static void add_box(struct buffer *out, const struct figure_shape *shape) {
    struct box box = {shape->points.items[0], shape->points.items[1]};
    buffer_add(out, "<rect");
    add_length(out, "x", box.low.x);
    add_length(out, "y", box.low.y);
    add_length(out, "width", box_size(box).x);
    add_length(out, "height", box_size(box).y);
    if (shape->radius > 0) {
        add_length(out, "rx", shape->radius);
    }
    end_with_paint(out, shape->paint);
}

static void add_tiles(struct buffer *out, const struct figure_shape *shape) {
    buffer_add(out, "<path d=\"");
    for (size_t i = 0; i + 1 < shape->points.count; i += 2) {
        struct vector size = vector_between(shape->points.items[i], shape->points.items[i + 1]);
        add_point(out, "M", shape->points.items[i]);
        buffer_format(out, "h%sv%sh%sz", length_text(size.x).text, length_text(size.y).text,
                      length_text(-size.x).text);
    }
    buffer_add(out, "\"");
    end_with_paint(out, shape->paint);
}

static void add_path(struct buffer *out, const struct figure_shape *shape) {
    buffer_add(out, "<path d=\"");
    add_point(out, "M", shape->points.items[0]);
    for (size_t i = 1; i < shape->points.count; i++) {
        const char *command = shape->kind == SHAPE_CURVE ? "C" : "L";
        add_point(out, i == 1 ? command : " ", shape->points.items[i]);
    }
    buffer_add(out, shape->kind == SHAPE_POLYGON ? "z\"" : "\"");
    end_with_paint(out, shape->paint);
}

static void add_text(struct buffer *out, const struct figure_shape *shape) {
    static const char *const anchors[] = {"start", "middle", "end"};
    buffer_add(out, "<text");
    add_length(out, "x", shape->points.items[0].x);
    add_length(out, "y", shape->points.items[0].y);
    add_length(out, "font-size", shape->font.size);
    add_color(out, "fill", shape->font.color);
    buffer_format(out, " text-anchor=\"%s\"%s>", anchors[shape->font.align],
                  shape->font.is_bold ? " font-weight=\"bold\"" : "");
    escape_xml(out, shape->text);
    buffer_add(out, "</text>\n");
}

void svg_add_shape(const struct figure_shape *shape, struct buffer *out) {
    static void (*const writers[])(struct buffer *, const struct figure_shape *) = {
        [SHAPE_BOX] = add_box,      [SHAPE_TILES] = add_tiles, [SHAPE_LINE] = add_path,
        [SHAPE_POLYGON] = add_path, [SHAPE_CURVE] = add_path,  [SHAPE_TEXT] = add_text,
    };
    writers[shape->kind](out, shape);
}

void svg_begin(const struct figure *figure, enum language language, struct buffer *out) {
    buffer_add(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\"");
    add_length(out, "width", figure->size.x);
    add_length(out, "height", figure->size.y);
    add_point(out, " viewBox=\"0 0 ", figure->size);
    buffer_format(out,
                  "\" xml:lang=\"%s\" font-family=\"Helvetica, Arial, sans-serif\""
                  " stroke-linejoin=\"round\">\n<title>",
                  language_tag(language));
    escape_xml(out, figure->description);
    buffer_add(out, "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n");
}

void svg_write(const struct figure *figure, enum language language, struct buffer *out) {
    svg_begin(figure, language, out);
    for (size_t i = 0; i < figure->count; i++) {
        svg_add_shape(&figure->items[i], out);
    }
    buffer_add(out, "</svg>\n");
}
