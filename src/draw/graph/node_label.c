#include "draw/graph/node_label.h"

#include "base/minmax.h"

#include <stdio.h>
#include <string.h>

/* ---- How wide the numbers get ---- */

enum {
    MOST_EVENTS_SURVEYED = 5000,
    NAME_OF_VALUE = 2 /* the columns of "f=" */
};

static int columns(astar_cost value, int decimals) {
    return (int)strlen(number_cost(value, decimals).text);
}

static void widen(struct number_widths *widths, struct astar_info info, int decimals,
                  const struct astar_options *options) {
    int h = columns(info.h, decimals);
    widths->value = max_int(widths->value, h);
    if (info.state != ASTAR_UNSEEN) {
        int g = columns(info.g, decimals);
        int f = columns(info.f, decimals);
        widths->value = max_int(widths->value, max_int(g, f));
        widths->sum = max_int(widths->sum, is_plain_sum(options) ? g + 1 + h + 1 + f : 0);
    }
}

void number_widths_add_search(struct number_widths *widths, const astar_map *map,
                              struct setup setup) {
    struct diagnostic ignored;
    setup.options.keep_going = NULL;
    astar_search *search = setup_start_search(&setup, map, &ignored);
    if (search == NULL) {
        return;
    }
    for (astar_node node = 0; node < astar_map_node_count(map); node++) {
        widen(widths, astar_inspect(search, node), DECIMALS_SHOWN, &setup.options);
    }
    struct astar_event event;
    for (int i = 0; i < MOST_EVENTS_SURVEYED && astar_next_event(search, &event); i++) {
        widen(widths, astar_inspect(search, event.node), DECIMALS_SHOWN, &setup.options);
    }
    astar_search_free(search);
}

void number_widths_add_node(struct number_widths *widths, const struct scene *scene,
                            astar_node node) {
    struct look look = scene_look(scene, node);
    widen(widths, look.info, scene->decimals, &scene->setup->options);
    if (scene->overlay == OVERLAY_ORDER) {
        widths->value = max_int(widths->value, (int)strlen(scene_value(scene, node, &look).text));
    }
}

/* ---- Its size ---- */

static const char *sign_of(const struct setup *setup, astar_node node, enum glyph_set glyphs) {
    if (setup_is_goal(setup, node)) {
        return glyph_text(glyphs, GLYPH_GOAL);
    }
    return node == setup->start ? glyph_text(glyphs, GLYPH_START) : "";
}

static int room_for_numbers(struct label_style style, struct number_widths widths) {
    int room = widths.value + (style.names_values ? NAME_OF_VALUE : 0);
    return style.numbers == NUMBERS_SUM ? max_int(room, widths.sum) : room;
}

struct node_label node_label_new(struct subgraph_node member, struct name_rule rule,
                                 const struct setup *setup, struct label_style style,
                                 struct graph_frame frame) {
    struct node_label label = {.node = member.node};
    label.name = name_shorten(rule, style.name_width, frame.glyphs);
    if (member.has_hidden_neighbors) {
        size_t length = strlen(label.name.text);
        unicode_copy(label.name.text + length, sizeof label.name.text - length,
                     glyph_text(frame.glyphs, GLYPH_MORE));
    }
    int sign = unicode_width(sign_of(setup, member.node, frame.glyphs));
    int indent = (frame.has_marks ? 2 : style.is_padded) + (sign > 0 ? sign + 1 : 0);
    int width = indent + unicode_width(label.name.text);
    label.heading_width = width + style.is_padded;
    if (style.numbers == NUMBERS_BESIDE) {
        width += 1 + room_for_numbers(style, frame.numbers);
    } else if (style.numbers != NUMBERS_NONE) {
        width = max_int(width, style.is_padded + room_for_numbers(style, frame.numbers));
    }
    label.box.width = width + style.is_padded;
    label.box.height = style.numbers >= NUMBERS_BELOW ? 2 : 1;
    return label;
}

/* ---- How it looks ---- */

struct value_text {
    char text[3 * sizeof(struct number)];
};

static bool shows_f(const struct scene *scene) {
    return scene->overlay == OVERLAY_F || scene->overlay == OVERLAY_PARENTS ||
           scene->overlay == OVERLAY_CONTOURS;
}

bool node_label_shows_sums(struct label_style style, const struct scene *scene) {
    return style.numbers == NUMBERS_SUM && scene->now.run != NULL && shows_f(scene) &&
           is_plain_sum(&scene->setup->options);
}

/* A bare number could not be told from the f of the nodes that have been reached. */
static bool shows_h_until_reached(struct label_style style, const struct scene *scene) {
    return style.names_values && (scene->now.run == NULL || (shows_f(scene) && scene_has_h(scene)));
}

static struct value_text value_of(astar_node node, const struct look *look,
                                  struct label_style style, const struct scene *scene) {
    struct value_text value = {""};
    struct astar_info info = look->info;
    struct number h = scene_number(scene, node, info.h);
    if (info.state == ASTAR_UNSEEN && shows_h_until_reached(style, scene)) {
        if (info.h != 0 || astar_graph_has_h(scene->map, node)) {
            snprintf(value.text, sizeof value.text, "h=%s", h.text);
        }
    } else if (node_label_shows_sums(style, scene) && look_is_sum(scene, look)) {
        snprintf(value.text, sizeof value.text, "%s+%s=%s", scene_number(scene, node, info.g).text,
                 h.text, scene_value(scene, node, look).text);
    } else if (style.numbers != NUMBERS_NONE) {
        struct number number = scene_value(scene, node, look);
        bool is_named = style.names_values && number.text[0] != '\0';
        snprintf(value.text, sizeof value.text, "%s%s", is_named ? scene_value_name(scene) : "",
                 number.text);
    }
    return value;
}

static void draw_whole(const struct node_label *label, struct label_style style,
                       struct canvas *canvas, struct rect box, const struct scene *scene) {
    struct look look = scene_look(scene, label->node);
    const char *sign = sign_of(scene->setup, label->node, canvas->glyphs);
    struct rect row = {box.x, box.y, box.width - style.is_padded, 1};
    if (canvas->hides_marks) {
        int spare = box.width - label->heading_width;
        rect_cut_left(&row, style.is_padded + (style.numbers == NUMBERS_BESIDE ? 0 : spare / 2));
        draw_spaced(canvas, &row, look.role, sign, sign[0] != '\0');
    } else if (!canvas->has_rich_color && look.state == ROLE_UNSEEN_NODE && sign[0] == '\0') {
        /* With no background to show where a label ends, a line would seem to stop short of it. */
        row.width = box.width;
        draw_spaced(canvas, &row, look.role, "[", style.is_padded);
        canvas_fill(canvas, rect_cut_right(&row, 1), look.role, "]");
    } else {
        draw_word(canvas, &row, look.role, look_marks(&look).text);
        draw_spaced(canvas, &row, look.role, sign, sign[0] != '\0');
    }
    draw_word(canvas, &row, look.role, label->name.text);
    struct value_text value = value_of(label->node, &look, style, scene);
    if (style.numbers == NUMBERS_BESIDE) {
        canvas_text_right(canvas, row.x, row.y, row.width, look.role, value.text);
    } else {
        int indent = (box.width - (int)strlen(value.text) + 1) / 2;
        canvas_text(canvas, box.x + indent, box.y + 1, box.width - indent, look.role, value.text);
    }
}

void node_label_draw(const struct node_label *label, struct label_style style,
                     struct canvas *canvas, struct rect box, const struct scene *scene) {
    enum role role = scene_look(scene, label->node).role;
    canvas_fill(canvas, box, role, " ");
    if (box.width == label->box.width && box.height == label->box.height) {
        draw_whole(label, style, canvas, box, scene);
    } else {
        /* The edge of the pane cuts it. It shows no numbers, since part of one would be another. */
        bool is_sliver = box.width == 1 && unicode_width(label->name.text) > 1;
        canvas_text(canvas, box.x, box.y, box.width, role,
                    is_sliver ? canvas_glyph(canvas, GLYPH_ELLIPSIS) : label->name.text);
    }
    canvas_set_target(canvas, box, TARGET_NODE, label->node);
}
