#include "figures/shapes.h"

#include "base/memory.h"
#include "text/unicode.h"

#include <string.h>

void figure_free(struct figure *figure) {
    for (size_t i = 0; i < figure->count; i++) {
        ARRAY_FREE(&figure->items[i].points);
        free(figure->items[i].text);
    }
    ARRAY_FREE(figure);
    free(figure->description);
    figure->description = NULL;
}

static void add_shape(struct figure *figure, struct figure_shape shape, const struct vector *points,
                      size_t count) {
    for (size_t i = 0; i < count; i++) {
        ARRAY_PUSH(&shape.points, vector_add(points[i], figure->origin));
    }
    ARRAY_PUSH(figure, shape);
}

void figure_add(struct figure *figure, enum shape_kind kind, const struct vector *points,
                size_t count, struct paint paint) {
    if (count > 0) {
        add_shape(figure, (struct figure_shape){.kind = kind, .paint = paint}, points, count);
    }
}

void figure_add_box(struct figure *figure, struct box box, double radius, struct paint paint) {
    add_shape(figure, (struct figure_shape){.kind = SHAPE_BOX, .paint = paint, .radius = radius},
              (struct vector[]){box.low, box.high}, 2);
}

void figure_add_text(struct figure *figure, struct vector at, struct font font, const char *text) {
    const double middle_to_baseline = 0.35;
    if (*text != '\0') {
        at.y += middle_to_baseline * font.size;
        struct figure_shape shape = {.kind = SHAPE_TEXT,
                                     .paint = {font.color, NO_COLOR, 0, false},
                                     .font = font,
                                     .text = memory_copy_text(text)};
        add_shape(figure, shape, &at, 1);
    }
}

void figure_fit_text(struct figure *figure, struct vector at, struct font font, double width,
                     const char *text) {
    double wanted = text_width(text, font.size) * (font.is_bold ? BOLD_WIDENING : 1);
    if (wanted > width) {
        font.size = larger(1, font.size * width / wanted);
    }
    figure_add_text(figure, at, font, text);
}

static double share_of_em(struct character character) {
    if (character.code >= 0x80) {
        return character.width == 1 ? 0.68 : 0.5 * character.width;
    }
    if (strchr(" .,:;!|'()[]fijlrtI", (int)character.code) != NULL) {
        return 0.34;
    }
    if (strchr("MWmw@%", (int)character.code) != NULL) {
        return 0.92;
    }
    bool is_broad = (character.code >= 'A' && character.code <= 'Z') ||
                    strchr("+=<>&#_", (int)character.code) != NULL;
    return is_broad ? 0.75 : 0.57;
}

double text_width(const char *text, double size) {
    double ems = 0;
    while (*text != '\0') {
        struct character character = unicode_next(text);
        ems += share_of_em(character);
        text += character.size;
    }
    return ems * size;
}

struct number length_text(double length) {
    return number_cost((astar_cost)(length * (double)ASTAR_UNIT), 1);
}
