#include "draw/graph/label.h"

#include "base/minmax.h"
#include "draw/graph/signs.h"

#include <stdio.h>
#include <string.h>

struct value_text {
    char text[3 * sizeof(struct number)];
};

/* What comes between the mark and the name. An o or an x would run into a name in lowercase. */
static const char *sign_of(const struct label *label, bool is_start, bool is_goal,
                           struct style style, enum glyph_set glyphs) {
    if (is_start || is_goal) {
        return graph_sign(glyphs, is_goal ? SIGN_GOAL : SIGN_START);
    }
    char initial = label->name.text[0];
    return style.is_padded || (initial >= 'a' && initial <= 'z') ? " " : "";
}

struct label label_new(const struct subject *subject, struct member member, struct name_rule name,
                       struct style style, enum glyph_set glyphs) {
    struct label label = {.node = member.node};
    label.name = name_shorten(name, style.name_width, glyphs);
    if (member.has_hidden_neighbors) {
        size_t length = strlen(label.name.text);
        unicode_copy(label.name.text + length, sizeof label.name.text - length,
                     graph_sign(glyphs, SIGN_MORE));
    }
    const char *sign = sign_of(&label, member.node == subject->setup->start,
                               setup_is_goal(subject->setup, member.node), style, glyphs);
    int width = 1 + unicode_width(sign) + unicode_width(label.name.text);
    if (style.values == VALUES_BESIDE) {
        width += 1 + subject->room.value;
    } else if (style.values != VALUES_NONE) {
        int below = style.values == VALUES_SUM ? subject->room.sum : subject->room.value;
        width = max_int(width, 1 + below);
    }
    label.box = (struct rect){0, 0, width + style.is_padded, style.values >= VALUES_BELOW ? 2 : 1};
    return label;
}

bool label_shows_sums(struct style style, const struct scene *scene) {
    const struct astar_options *options = &scene->setup->options;
    bool shows_f = scene->overlay == OVERLAY_F || scene->overlay == OVERLAY_PARENTS ||
                   scene->overlay == OVERLAY_CONTOURS;
    return style.values == VALUES_SUM && scene->now.run != NULL && shows_f &&
           options->algorithm == ASTAR_ASTAR && options->weight == ASTAR_UNIT;
}

static struct value_text value_of(astar_node node, const struct look *look, struct style style,
                                  const struct scene *scene, int width) {
    struct value_text value = {""};
    struct number h = scene_number(scene, node, look->info.h);
    bool shows_sums = label_shows_sums(style, scene);
    if (scene->now.run == NULL || (shows_sums && look->info.state == ASTAR_UNSEEN)) {
        if (look->info.h != 0 || astar_graph_has_h(scene->map, node)) {
            const char *name = style.values == VALUES_SUM ? "h=" : "";
            snprintf(value.text, sizeof value.text, "%s%s", name, h.text);
        }
        return value;
    }
    struct number shown = scene_value(scene, node, look);
    if (shows_sums) {
        struct number g = scene_number(scene, node, look->info.g);
        snprintf(value.text, sizeof value.text, "%s+%s=%s", g.text, h.text, shown.text);
    }
    if (!shows_sums || (int)strlen(value.text) > width) {
        snprintf(value.text, sizeof value.text, "%s", shown.text);
    }
    return value;
}

/* A number that does not fit is left out whole, since part of it would be another number. */
static const char *whole_or_ellipsis(const struct canvas *canvas, const char *number, int width) {
    return (int)strlen(number) <= width ? number : canvas_glyph(canvas, GLYPH_ELLIPSIS);
}

/*
 * Draws the value at the right of `row`, and takes its columns from the row. One that has outgrown
 * its room takes the padding, and then part of the name.
 */
static void draw_value_beside(const struct label *label, struct canvas *canvas, struct rect *row,
                              enum role role, const char *value, int padding) {
    enum {
        NAME_KEPT = 3
    };
    int name_width = unicode_width(label->name.text);
    value = whole_or_ellipsis(canvas, value, row->width - 1 - min_int(name_width, NAME_KEPT));
    int width = unicode_width(value);
    if (width == 0 || row->width < name_width + 2) {
        return;
    }
    rect_cut_right(row, name_width + 1 + width + padding <= row->width ? padding : 0);
    struct rect place = rect_cut_right(row, width + 1);
    canvas_text_right(canvas, place.x, place.y, place.width, role, value);
}

/* With no background to show where a label ends, a line would seem to stop short of it. */
static void draw_outline(struct canvas *canvas, struct rect box, enum role role) {
    for (int y = box.y; y < box.y + box.height; y++) {
        int ends[] = {box.x, box.x + box.width - 1};
        for (int side = 0; side < 2; side++) {
            const struct cell *cell = canvas_cell(canvas, ends[side], y);
            if (cell != NULL && cell->text[0] == ' ') {
                canvas_text(canvas, ends[side], y, 1, role, side == 0 ? "[" : "]");
            }
        }
    }
}

/* An o or an x that would read as part of a word is left to the color, where that can tell. */
static void draw_mark(const struct label *label, struct canvas *canvas, struct rect spot,
                      const struct look *look, const char *sign) {
    bool joins_name = sign[0] == '\0' && unicode_width(label->name.text) > 2;
    bool is_told_by_color =
        canvas->has_rich_color && (look->role == ROLE_OPEN || look->role == ROLE_CLOSED);
    if (!joins_name || !is_told_by_color) {
        canvas_span(canvas, spot.x, spot.y, 1, look->role, (struct span){&look->mark, 1});
    }
}

void label_draw(const struct label *label, struct style style, struct canvas *canvas,
                struct rect box, const struct scene *scene) {
    struct look look = scene_look(scene, label->node);
    bool is_whole = box.width == label->box.width && box.height == label->box.height;
    canvas_fill(canvas, box, look.role, " ");
    struct rect row = {box.x, box.y, box.width, 1};
    const char *sign = sign_of(label, look.is_start, look.is_goal, style, canvas->glyphs);
    draw_mark(label, canvas, rect_cut_left(&row, 1), &look, sign);
    if (unicode_width(sign) + unicode_width(label->name.text) <= row.width) {
        rect_cut_left(&row, canvas_text(canvas, row.x, row.y, row.width, look.role, sign));
    }
    struct value_text value = value_of(label->node, &look, style, scene, box.width);
    if (is_whole && style.values == VALUES_BESIDE) {
        draw_value_beside(label, canvas, &row, look.role, value.text, style.is_padded);
    } else if (is_whole && style.values != VALUES_NONE) {
        const char *text = whole_or_ellipsis(canvas, value.text, box.width);
        int indent = (box.width - unicode_width(text) + 1) / 2;
        canvas_text(canvas, box.x + indent, box.y + 1, box.width - indent, look.role, text);
    }
    bool is_sliver = row.width == 1 && unicode_width(label->name.text) > 1;
    canvas_text(canvas, row.x, row.y, row.width, look.role,
                is_sliver ? canvas_glyph(canvas, GLYPH_ELLIPSIS) : label->name.text);
    if (!canvas->has_rich_color && style.values != VALUES_NONE && look.mark == ' ') {
        draw_outline(canvas, box, look.role);
    }
    canvas_set_target(canvas, box, (struct target){TARGET_NODE, label->node});
}
