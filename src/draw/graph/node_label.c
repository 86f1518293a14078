#include "draw/graph/node_label.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "maps/problem.h"

#include <stdio.h>
#include <string.h>

/* ---- Names, shortened in such a way that no two look the same ---- */

enum {
    /* Of a name that loses its middle. */
    HEAD_WIDTH = 6,
    LONGEST_ENDING = 5
};

struct name_rule {
    const char *name;
    size_t telling;       /* how many bytes tell it from the other names */
    bool may_lose_middle; /* if those are wider than WIDEST_NAME */
};

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/* The end of the character that holds byte `index`, with its combining marks. */
static size_t end_of_character(const char *name, size_t index) {
    size_t end = 0;
    while (name[end] != '\0' && (end <= index || unicode_next(name + end).width == 0)) {
        end += unicode_next(name + end).size;
    }
    return end;
}

static size_t telling_length(const struct subgraph *subgraph, int member) {
    const char *name = astar_graph_name(subgraph->map, subgraph->members[member].node);
    size_t shared = 0;
    for (int i = 0; i < subgraph->count; i++) {
        const char *other = astar_graph_name(subgraph->map, subgraph->members[i].node);
        size_t length = 0;
        while (i != member && name[length] != '\0' && name[length] == other[length]) {
            length++;
        }
        shared = max_size(shared, length);
    }
    return end_of_character(name, shared + strspn(name + shared, " "));
}

static size_t length_kept(const char *name, size_t telling, int width) {
    size_t length = max_size(telling, unicode_fit(name, width));
    for (size_t end = length; name[length] != '\0' && end >= telling && 2 * end > length; end--) {
        if (name[end] == ' ') {
            return end;
        }
    }
    while (is_digit(name[length]) && is_digit(name[length - 1])) {
        length++;
    }
    return length;
}

/* The name cut to `width` columns, or as near as the rule allows, and never inside a number. */
static struct node_name name_shorten(struct name_rule rule, int width, enum glyph_set glyphs) {
    const char *name = rule.name;
    size_t length = length_kept(name, rule.telling, width);
    struct node_name kept;
    unicode_copy(kept.text, length + 1, name);
    if (unicode_width(kept.text) <= WIDEST_NAME || !rule.may_lose_middle) {
        return kept;
    }
    size_t rest_of_word = strcspn(name + length, " ");
    if (rest_of_word <= LONGEST_ENDING) {
        unicode_copy(kept.text, length + rest_of_word + 1, name);
    }
    const char *tail = kept.text;
    while (unicode_width(tail) >= WIDEST_NAME - HEAD_WIDTH) {
        tail += end_of_character(tail, 0);
    }
    struct buffer text = {0};
    buffer_add_span(&text, name, unicode_fit(name, HEAD_WIDTH));
    buffer_add(&text, glyph_text(glyphs, GLYPH_ELLIPSIS));
    buffer_add(&text, tail);
    unicode_copy(kept.text, sizeof kept.text, buffer_text(&text));
    ARRAY_FREE(&text);
    return kept;
}

/* By member. The caller frees them. */
static struct name_rule *name_rules(const struct subgraph *subgraph) {
    size_t count = (size_t)subgraph->count;
    struct name_rule *rules = memory_new(count, sizeof *rules);
    struct node_name *shortest = memory_new(count, sizeof *shortest);
    for (size_t i = 0; i < count; i++) {
        const char *name = astar_graph_name(subgraph->map, subgraph->members[i].node);
        /* In part of a graph, a shortened name might be that of a node out of view. */
        bool is_whole = count == astar_map_node_count(subgraph->map);
        size_t telling = is_whole ? telling_length(subgraph, (int)i) : strlen(name);
        rules[i] = (struct name_rule){name, telling, .may_lose_middle = true};
        shortest[i] = name_shorten(rules[i], 1, GLYPHS_FULL);
        for (size_t j = 0; j < i; j++) {
            if (strcmp(shortest[i].text, shortest[j].text) == 0) {
                rules[i].may_lose_middle = false;
                rules[j].may_lose_middle = false;
            }
        }
    }
    free(shortest);
    return rules;
}

/* ---- How wide the numbers get ---- */

enum {
    MOST_EVENTS = 20000,
    MOST_NODES_PRECOMPUTED = 2000,
    /* For a search that goes on past MOST_EVENTS. */
    SPARE_DIGITS = 1
};

/* The most digits seen on each side of the point. */
struct digits {
    int whole;
    int decimals;
};

struct survey {
    struct digits g;
    struct digits h;
    struct digits f;
    int spare;
};

static void note(struct digits *digits, astar_cost value) {
    if (value == ASTAR_INFINITY) {
        return;
    }
    int whole = 1;
    for (astar_cost rest = value / ASTAR_UNIT; rest >= 10; rest /= 10) {
        whole++;
    }
    digits->whole = max_int(digits->whole, whole);
    if (value % ASTAR_UNIT != 0) {
        int decimals = value % (ASTAR_UNIT / 10) == 0 ? 1 : DECIMALS_SHOWN;
        digits->decimals = max_int(digits->decimals, decimals);
    }
}

static int columns(struct digits digits) {
    return max_int(digits.whole, 1) + (digits.decimals > 0 ? 1 + digits.decimals : 0);
}

static void survey_search(struct survey *survey, const astar_map *map, const struct setup *setup) {
    struct diagnostic ignored;
    astar_search *search = setup_start_search(setup, map, &ignored);
    if (search == NULL) {
        return;
    }
    struct astar_event event;
    for (int i = 0; i < MOST_EVENTS && astar_next_event(search, &event); i++) {
        struct astar_info info = astar_inspect(search, event.node);
        note(&survey->g, info.g);
        note(&survey->h, info.h);
        note(&survey->f, info.f);
    }
    if (astar_get_status(search) == ASTAR_RUNNING) {
        survey->spare = SPARE_DIGITS;
    }
    astar_search_free(search);
}

static void survey_searches(struct survey *survey, const astar_map *map, struct setup setup) {
    bool is_large = astar_map_node_count(map) > MOST_NODES_PRECOMPUTED;
    enum astar_heuristic heuristic = setup.options.heuristic;
    if (is_large && (heuristic == ASTAR_H_PERFECT || heuristic == ASTAR_H_LANDMARKS)) {
        setup.options.heuristic = ASTAR_H_TABLE;
    }
    setup.options.keep_going = NULL;
    static const enum astar_algorithm algorithms[] = {ASTAR_ASTAR, ASTAR_DIJKSTRA, ASTAR_GREEDY};
    for (size_t i = 0; i < (is_large ? 1 : COUNT_OF(algorithms)); i++) {
        setup.options.algorithm = algorithms[i];
        survey_search(survey, map, &setup);
    }
}

struct number_widths number_widths_needed(const astar_map *map, const struct setup *setup) {
    struct survey survey = {.spare = 0};
    for (astar_node node = 0; node < astar_map_node_count(map); node++) {
        note(&survey.h, astar_graph_h(map, node));
    }
    if (setup->start != ASTAR_NO_NODE) {
        survey_searches(&survey, map, *setup);
    }
    int g = columns(survey.g) + survey.spare;
    int h = columns(survey.h);
    int f = columns(survey.f) + survey.spare;
    return (struct number_widths){max_int(max_int(g, h), f), g + 1 + h + 1 + f};
}

/* ---- The label ---- */

struct value_text {
    char text[3 * sizeof(struct number)];
};

/* What comes between the mark and the name. An o or an x would run into a name in lowercase. */
static const char *sign_of(const struct node_label *label, bool is_start, bool is_goal,
                           struct label_style style, enum glyph_set glyphs) {
    if (is_start || is_goal) {
        return glyph_text(glyphs, is_goal ? GLYPH_GOAL : GLYPH_START);
    }
    char initial = label->name.text[0];
    return style.is_padded || (initial >= 'a' && initial <= 'z') ? " " : "";
}

struct node_label *node_labels_new(const struct subgraph *subgraph, const struct setup *setup,
                                   struct number_widths widths, struct label_style style,
                                   enum glyph_set glyphs) {
    struct name_rule *rules = name_rules(subgraph);
    struct node_label *labels = memory_new((size_t)subgraph->count, sizeof *labels);
    for (int i = 0; i < subgraph->count; i++) {
        struct node_label *label = &labels[i];
        label->node = subgraph->members[i].node;
        label->name = name_shorten(rules[i], style.name_width, glyphs);
        if (subgraph->members[i].has_hidden_neighbors) {
            size_t length = strlen(label->name.text);
            unicode_copy(label->name.text + length, sizeof label->name.text - length,
                         glyph_text(glyphs, GLYPH_MORE));
        }
        const char *sign = sign_of(label, label->node == setup->start,
                                   setup_is_goal(setup, label->node), style, glyphs);
        int width = 1 + unicode_width(sign) + unicode_width(label->name.text);
        if (style.numbers == NUMBERS_BESIDE) {
            width += 1 + widths.value;
        } else if (style.numbers != NUMBERS_NONE) {
            width = max_int(width, 1 + (style.numbers == NUMBERS_SUM ? widths.sum : widths.value));
        }
        label->box.width = width + style.is_padded;
        label->box.height = style.numbers >= NUMBERS_BELOW ? 2 : 1;
    }
    free(rules);
    return labels;
}

bool node_label_shows_sums(struct label_style style, const struct scene *scene) {
    const struct astar_options *options = &scene->setup->options;
    bool shows_f = scene->overlay == OVERLAY_F || scene->overlay == OVERLAY_PARENTS ||
                   scene->overlay == OVERLAY_CONTOURS;
    return style.numbers == NUMBERS_SUM && scene->now.run != NULL && shows_f &&
           astar_formula_of(options->algorithm) == ASTAR_F_SUM && options->weight == ASTAR_UNIT;
}

static struct value_text value_of(astar_node node, const struct look *look,
                                  struct label_style style, const struct scene *scene, int width) {
    struct value_text value = {""};
    struct number h = scene_number(scene, node, look->info.h);
    bool shows_sums = node_label_shows_sums(style, scene);
    if (scene->now.run == NULL || (shows_sums && look->info.state == ASTAR_UNSEEN)) {
        if (look->info.h != 0 || astar_graph_has_h(scene->map, node)) {
            const char *name = style.numbers == NUMBERS_SUM ? "h=" : "";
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
static void draw_value_beside(const struct node_label *label, struct canvas *canvas,
                              struct rect *row, enum role role, const char *value, int padding) {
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
static void draw_mark(const struct node_label *label, struct canvas *canvas, struct rect spot,
                      const struct look *look, const char *sign) {
    bool joins_name = sign[0] == '\0' && unicode_width(label->name.text) > 2;
    bool is_told_by_color =
        canvas->has_rich_color && (look->role == ROLE_OPEN || look->role == ROLE_CLOSED);
    if (!joins_name || !is_told_by_color) {
        canvas_span(canvas, spot.x, spot.y, 1, look->role, (struct span){&look->mark, 1});
    }
}

void node_label_draw(const struct node_label *label, struct label_style style,
                     struct canvas *canvas, struct rect box, const struct scene *scene) {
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
    if (is_whole && style.numbers == NUMBERS_BESIDE) {
        draw_value_beside(label, canvas, &row, look.role, value.text, style.is_padded);
    } else if (is_whole && style.numbers != NUMBERS_NONE) {
        const char *text = whole_or_ellipsis(canvas, value.text, box.width);
        int indent = (box.width - unicode_width(text) + 1) / 2;
        canvas_text(canvas, box.x + indent, box.y + 1, box.width - indent, look.role, text);
    }
    bool is_sliver = row.width == 1 && unicode_width(label->name.text) > 1;
    canvas_text(canvas, row.x, row.y, row.width, look.role,
                is_sliver ? canvas_glyph(canvas, GLYPH_ELLIPSIS) : label->name.text);
    if (!canvas->has_rich_color && style.numbers != NUMBERS_NONE && look.mark == ' ') {
        draw_outline(canvas, box, look.role);
    }
    canvas_set_target(canvas, box, (struct target){TARGET_NODE, label->node});
}
