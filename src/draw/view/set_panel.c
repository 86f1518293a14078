/* The open set or the closed set as a table. */
#include "base/memory.h"
#include "base/minmax.h"
#include "draw/view/views.h"
#include "teach/describe.h"

#include <string.h>

enum {
    MARKER_WIDTH = 2,
    SHORTEST_NAME = 7, /* a longer name is cut before a number is moved */
    NAME_SLACK = 6,
    VALUES = 3
};

struct entry {
    astar_node node;
    struct node_name name;
    struct number values[VALUES]; /* g, h and f */
    const char *change;           /* what this step did to it, or empty */
};

struct listing {
    struct entry *entries;
    int count;
    int name_width;
    struct number_column columns[VALUES];
    int widths[VALUES]; /* each with the space before it; 0 for one that is hidden */
    int change_width;
    bool is_stacked; /* too narrow for a row each: g and h go under the name and f */
};

void number_column_fit(struct number_column *column, const char *number) {
    int whole = (int)strcspn(number, ".");
    column->whole = max_int(column->whole, whole);
    column->fraction = max_int(column->fraction, (int)strlen(number) - whole);
}

void draw_number(struct canvas *canvas, struct rect spot, struct number_column column,
                 enum role role, const char *number) {
    rect_cut_right(&spot, column.fraction - (int)strlen(number + strcspn(number, ".")));
    draw_at_end(canvas, &spot, role, number, 0);
}

static struct entry entry_of(const struct canvas *canvas, const struct scene *scene,
                             astar_node node) {
    struct astar_info info = snapshot_inspect(scene->now, node);
    struct entry entry = {node, node_name(scene->map, node), {{""}}, ""};
    entry.values[0] = scene_number(scene, node, info.g);
    entry.values[1] = scene_has_h(scene) ? scene_number(scene, node, info.h) : (struct number){"-"};
    entry.values[2] = scene_number(scene, node, info.f);
    enum astar_outcome outcome = ASTAR_KEPT;
    if (info.state == ASTAR_OPEN && snapshot_change(scene->now, node, &outcome)) {
        entry.change = outcome == ASTAR_ADDED ? canvas_message(canvas, MSG_TAG_NEW)
                                              : describe_outcome(canvas->language, outcome);
    }
    return entry;
}

static void fit_columns(struct listing *listing, const struct study *study, int width,
                        int usual_name, int tag_width) {
    static const unsigned parts[VALUES] = {PART_G, PART_H, PART_F};
    int longest_name = 0;
    int values_width = 0;
    for (int value = 0; value < VALUES; value++) {
        struct number_column *column = &listing->columns[value];
        for (int i = 0; i < listing->count; i++) {
            number_column_fit(column, listing->entries[i].values[value].text);
            longest_name = max_int(longest_name, unicode_width(listing->entries[i].name.text));
        }
int used = max_int(width >= 24 ? 4 : 2, 1 + column->whole + column->fraction);
listing->widths[value] = study_shows(study, parts[value]) ? used : 0;
        values_width += listing->widths[value];
    }
    int room = width - MARKER_WIDTH - values_width;
    listing->is_stacked = listing->widths[0] > 0 && listing->widths[1] > 0 &&
                          room < min_int(longest_name, SHORTEST_NAME);
    listing->change_width = room - tag_width >= usual_name ? tag_width : 0;
    listing->name_width =
        listing->is_stacked
            ? width - MARKER_WIDTH - listing->widths[VALUES - 1]
            : min_int(room - listing->change_width, max_int(usual_name, longest_name) + NAME_SLACK);
}

static struct listing make_listing(const struct canvas *canvas, const struct study *study,
                                   struct scene scene, const astar_node *nodes, int count,
                                   int width) {
    struct listing listing = {.entries = memory_new((size_t)count, sizeof(struct entry)),
                              .count = count};
    scene.decimals = scene_decimals(&scene, nodes, (size_t)count);
    for (int i = 0; i < count; i++) {
        listing.entries[i] = entry_of(canvas, &scene, nodes[i]);
    }
    /* The same for both sets and at every step, so that columns line up and hold still. */
    const struct map_style *style = map_style(scene.map);
    int name_width = style->name_width != NULL ? style->name_width(scene.map) : 0;
    fit_columns(&listing, study, width, max_int(SHORTEST_NAME, name_width),
                1 + unicode_width(describe_outcome(canvas->language, ASTAR_REOPENED)));
    return listing;
}

static void draw_values(struct canvas *canvas, struct rect *row, const struct listing *listing,
                        const struct number *values, enum role role) {
    for (int value = listing->is_stacked ? VALUES - 1 : 0; value < VALUES; value++) {
        struct rect spot = rect_cut_left(row, listing->widths[value]);
        bool is_f = value == VALUES - 1 && role == ROLE_TEXT;
        draw_number(canvas, spot, listing->columns[value], is_f ? ROLE_STRONG : role,
                    values[value].text);
    }
}

static void draw_entry(struct canvas *canvas, struct rect rows, const struct listing *listing,
                       const struct entry *entry, bool is_marked) {
    struct rect row = {rows.x, rows.y, rows.width, 1};
    struct rect marker = rect_cut_left(&row, MARKER_WIDTH);
    draw_word(canvas, &marker, ROLE_KEY, is_marked ? canvas_glyph(canvas, GLYPH_RIGHT) : "");
    struct rect name = rect_cut_left(&row, listing->name_width);
    draw_word(canvas, &name, entry->change[0] != '\0' ? ROLE_NEW : ROLE_TEXT, entry->name.text);
    draw_values(canvas, &row, listing, entry->values, ROLE_TEXT);
    rect_cut_left(&row, 1);
    draw_word(canvas, &row, ROLE_NEW, listing->change_width > 0 ? entry->change : "");
    if (rows.height > 1) {
        struct sentence values = SAY(canvas->language, MSG_STACKED_VALUES,
                                     {"g", entry->values[0].text}, {"h", entry->values[1].text});
        canvas_text_right(canvas, rows.x, rows.y + 1, rows.width, ROLE_DIM, values.text);
    }
    canvas_set_target(canvas, rows, (struct target){TARGET_NODE, entry->node});
}

/* With two rows, the title has a rule of its own. Otherwise it shares the column heads' row. */
static void draw_titles(struct canvas *canvas, struct rect head, const struct listing *listing,
                        enum message order, size_t total, struct sentence arrows) {
    static const struct number heads[VALUES] = {{"g"}, {"h"}, {"f"}};
    const char *title =
        canvas_message(canvas, order == MSG_ORDER_LATEST ? MSG_CLOSED_SET : MSG_OPEN_SET);
    struct number count = number_count(total);
    struct sentence note = SAY(canvas->language, order, {"count", count.text});
    if (unicode_width(title) + unicode_width(note.text) + 6 > head.width) {
        note = SAY(canvas->language, MSG_ORDER_UNSAID, {"count", count.text});
    }
    sentence_add(&note, arrows.text[0] != '\0' ? " " : "");
    sentence_add(&note, arrows.text);
    bool is_roomy = head.height > 1;
    if (is_roomy) {
        draw_heading(canvas, &head, title, note.text);
    }
    struct rect name = rect_cut_left(&head, MARKER_WIDTH + listing->name_width);
    draw_values(canvas, &head, listing, heads, ROLE_DIM);
    rect_cut_left(&name, is_roomy ? MARKER_WIDTH : 0);
name.width += is_roomy || listing->is_stacked ? 0 : max_int(0, listing->widths[0] - listing->columns[0].fraction - 2);
    /* A count that was cut short would be another number. */
    note = SAY(canvas->language, MSG_SET_AND_COUNT, {"set", title}, {"count", count.text});
    const char *label = unicode_width(note.text) <= name.width ? note.text : title;
    draw_word(canvas, &name, is_roomy ? ROLE_DIM : ROLE_STRONG,
              is_roomy ? canvas_message(canvas, MSG_COLUMN_NODE) : label);
}

/* While a question is open the table follows the cursor, which may be anywhere in it. */
static int first_shown(const struct study *study, const struct nodes *nodes, int first, int rows) {
    for (int i = 0; study->is_asking && i < (int)nodes->count; i++) {
        if (nodes->items[i] == study->cursor) {
            return clamp_int(first, i - rows + 1, i);
        }
    }
    return first;
}

static void draw_entries(struct canvas *canvas, struct rect area, const struct listing *listing,
                         const struct study *study, astar_node marked) {
    for (int i = 0; i < listing->count && area.height > listing->is_stacked; i++) {
        struct rect rows = rect_cut_top(&area, listing->is_stacked ? 2 : 1);
        draw_entry(canvas, rows, listing, &listing->entries[i], listing->entries[i].node == marked);
        if (listing->entries[i].node == study->cursor) {
            canvas_set_role(canvas, rows, ROLE_SELECTED);
        }
    }
}

void draw_set_panel(struct canvas *canvas, struct rect area, struct display *display,
                    const struct scene *scene, enum study_panel which) {
    const struct study *study = display->study;
    if (area.height < 2 ||
        !study_shows(study, which == PANEL_OPEN ? PART_OPEN_SET : PART_CLOSED_SET)) {
        return;
    }
    display->panels[which] = area;
    struct rect head = rect_cut_top(&area, area.height >= 6 ? 2 : 1);
    struct astar_counters counters = snapshot_counters(scene->now);
    int total = (int)(which == PANEL_OPEN ? counters.open : counters.closed);
    int first = clamp_int(study->scroll[which], 0, total - 1);
    struct nodes nodes = {0};
    ARRAY_RESERVE(&nodes, 1);
    if (which == PANEL_OPEN && study->is_asking) {
        open_set_by_name(scene->now, &nodes);
    } else if (which == PANEL_OPEN) {
        snapshot_open(scene->now, (size_t)first + (size_t)area.height, &nodes);
    } else {
        snapshot_closed(scene->now, (size_t)first + (size_t)area.height, &nodes);
    }

    struct listing listing = make_listing(canvas, study, *scene, nodes.items + first,
                                          min_int(area.height, total - first), area.width);
    int rows = listing.is_stacked ? max_int(1, area.height / 2) : area.height;
    int settled = first_shown(study, &nodes, clamp_int(first, 0, total - rows), rows);
    if (settled != first) {
        first = settled;
        free(listing.entries);
        listing = make_listing(canvas, study, *scene, nodes.items + first,
                               min_int(rows, total - first), area.width);
    }
    display->scroll[which] = max_int(display->scroll[which], first);

    bool has_next =
        which == PANEL_OPEN && total > 0 && snapshot_status(scene->now) == RUN_SEARCHING;
    astar_node next = has_next ? nodes.items[0] : ASTAR_NO_NODE;
    enum message open_order = study->is_asking ? MSG_ORDER_BY_NAME : MSG_ORDER_NEXT;
    draw_titles(canvas, head, &listing, which == PANEL_OPEN ? open_order : MSG_ORDER_LATEST,
                (size_t)total, passage_scroll_arrows(canvas, total, rows, first));
    draw_entries(canvas, area, &listing, study, study->is_asking ? study->cursor : next);
    free(listing.entries);
    ARRAY_FREE(&nodes);
}
