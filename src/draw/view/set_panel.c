/* The open set or the closed set as a table. In tree search, the open set is a list of paths. */
#include "base/memory.h"
#include "base/minmax.h"
#include "draw/view/views.h"
#include "teach/describe.h"

#include <string.h>

enum {
    MARKER_WIDTH = 2,
    SHORTEST_NAME = 7, /* a longer name is cut before a number is moved */
    NAME_SLACK = 6,
    VALUES = 3,
    LETTERS_ON_PATH = 3,
    LONGEST_PATH = 24
};

struct row {
    entry_id id;
    struct node_name name;
    struct number values[VALUES];
    const char *change; /* what this step did to it, or empty */
};

struct listing {
    const struct scene *scene;
    const struct set_table *table;
    struct row *rows;
    int count;
    int name_width;
    struct number_column columns[VALUES];
    struct number heads[VALUES];
    int widths[VALUES]; /* each with the space before it; 0 for one that is hidden */
    int change_width;
    bool is_stacked; /* too narrow for a row each: two values go under the name and the last */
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

/* The columns stand at the right, so that the one that the search goes by is always the last. */
static int first_value(const struct set_table *table) {
    return VALUES - (int)table->columns.count;
}

static enum set_column column_at(const struct set_table *table, int value) {
    return table->columns.items[value - first_value(table)];
}

static struct row row_of(const struct canvas *canvas, const struct listing *listing, entry_id id,
                         int decimals) {
    const struct scene *scene = listing->scene;
    struct astar_values entry = run_values(scene->now.run, id);
    struct row row = {id, node_name(scene->map, entry.node),
                      .change = set_table_change(listing->table, id, canvas->language)};
    for (int value = first_value(listing->table); value < VALUES; value++) {
        enum set_column column = column_at(listing->table, value);
        row.values[value] = entry.node == scene->secret && column != COLUMN_DEPTH
                                ? (struct number){"?"}
                                : set_cell(column, entry, decimals);
    }
    return row;
}

static void fit_columns(struct listing *listing, const struct study *study, int width,
                        int usual_name, int tag_width) {
    static const unsigned parts[] = {PART_G, PART_H, PART_F, [COLUMN_DEPTH] = PART_F};
    int longest_name = 0;
    int values_width = 0;
    for (int value = first_value(listing->table); value < VALUES; value++) {
        struct number_column *column = &listing->columns[value];
        for (int i = 0; i < listing->count; i++) {
            number_column_fit(column, listing->rows[i].values[value].text);
            longest_name = max_int(longest_name, unicode_width(listing->rows[i].name.text));
        }
        column->whole = max_int(column->whole, unicode_width(listing->heads[value].text));
        int used = max_int(width >= 24 && usual_name < 11 ? 4 : 3 - (width < 24),
                           1 + column->whole + column->fraction);
        listing->widths[value] =
            study_shows(study, parts[column_at(listing->table, value)]) ? used : 0;
        values_width += listing->widths[value];
    }
    int room = width - MARKER_WIDTH - values_width;
    listing->is_stacked = listing->widths[0] > 0 && listing->widths[1] > 0 &&
                          room < min_int(longest_name, SHORTEST_NAME);
    listing->change_width =
        room - tag_width >= usual_name && !listing->table->has_paths ? tag_width : 0;
    listing->name_width =
        min_int(room - listing->change_width,
                listing->table->has_paths ? room : max_int(usual_name, longest_name) + NAME_SLACK);
    if (listing->is_stacked) {
        listing->name_width = width - MARKER_WIDTH - listing->widths[VALUES - 1];
    }
}

static struct listing make_listing(const struct canvas *canvas, const struct study *study,
                                   const struct scene *scene, const struct set_table *table,
                                   const entry_id *ids, int count, int width) {
    struct listing listing = {scene, table, memory_new((size_t)count, sizeof(struct row)),
                              .count = count};
    for (int value = first_value(table); value < VALUES; value++) {
        unicode_copy(listing.heads[value].text, sizeof listing.heads[value].text,
                     set_column_name(canvas->language, column_at(table, value)));
    }
    int decimals = scene_decimals(scene, ids, (size_t)count);
    for (int i = 0; i < count; i++) {
        listing.rows[i] = row_of(canvas, &listing, ids[i], decimals);
        /* One lit name would look like the answer, and often be it. */
        listing.rows[i].change = study->is_asking ? "" : listing.rows[i].change;
    }
    /* The same for both sets and at every step, so that columns line up and hold still. */
    const struct map_style *style = map_style(scene->map);
    int name_width = style->name_width != NULL ? style->name_width(scene->map) : 0;
    fit_columns(&listing, study, width, max_int(SHORTEST_NAME, name_width),
                1 + unicode_width(describe_outcome(canvas->language, ASTAR_REOPENED)));
    return listing;
}

static void draw_values(struct canvas *canvas, struct rect *line, const struct listing *listing,
                        const struct number *values, enum role role) {
    for (int value = listing->is_stacked ? VALUES - 1 : 0; value < VALUES; value++) {
        struct rect spot = rect_cut_left(line, listing->widths[value]);
        bool is_key = value == VALUES - 1 && role == ROLE_TEXT;
        draw_number(canvas, spot, listing->columns[value], is_key ? ROLE_STRONG : role,
                    values[value].text);
    }
}

/* The nodes before the last, in a few letters each. A path that is too long loses its start. */
static void draw_path(struct canvas *canvas, struct rect *spot, const struct scene *scene,
                      const struct row *row) {
    struct nodes path = {0};
    run_entry_path(scene->now.run, row->id, LONGEST_PATH, &path);
    struct node_name names[LONGEST_PATH];
    bool may_shorten = map_kind(scene->map)->lists_names;
    int room = spot->width -
               min_int(unicode_width(row->name.text), may_shorten ? SHORTEST_NAME : spot->width);
    size_t first = path.count - 1;
    for (; first > 0; first--) {
        struct node_name *name = &names[first - 1];
        *name = node_name(scene->map, path.items[first - 1]);
        size_t kept = unicode_fit(name->text, LETTERS_ON_PATH + 1);
        /* Names such as "node12" differ only at the end. */
        if (may_shorten && name->text[kept] != '\0' && strpbrk(name->text, "0123456789") == NULL) {
            name->text[unicode_fit(name->text,
                                   LETTERS_ON_PATH + (unicode_next(name->text).width - 1))] = '\0';
        }
        room -= unicode_width(name->text) + 1;
        if (room < (first > 1 || path.count == LONGEST_PATH ? 2 : 0)) {
            break;
        }
    }
    if (first > 0 || path.count == LONGEST_PATH) {
        draw_spaced(canvas, spot, ROLE_DIM, canvas_glyph(canvas, GLYPH_ELLIPSIS), 1);
    }
    for (; first + 1 < path.count; first++) {
        draw_spaced(canvas, spot, ROLE_DIM, names[first].text, 1);
    }
    ARRAY_FREE(&path);
}

/* A chip in the color of the entry's side. Without color, only the backward side has a mark. */
static void draw_side(struct canvas *canvas, struct rect spot, const struct scene *scene,
                      entry_id id) {
    bool is_open = snapshot_entry_state(scene->now, id) == ENTRY_OPEN;
    bool has_mark = !canvas->hides_marks && run_side(scene->now.run, id) == ASTAR_BACKWARD;
    if (has_mark || canvas->hides_marks) {
        canvas_fill(canvas, spot, scene_set_role(scene, id, is_open), has_mark ? "<" : " ");
    }
}

static void draw_row(struct canvas *canvas, struct rect lines, const struct listing *listing,
                     const struct row *row, bool is_marked) {
    struct rect line = {lines.x, lines.y, lines.width, 1};
    struct rect marker = rect_cut_left(&line, MARKER_WIDTH);
    draw_word(canvas, &marker, ROLE_KEY, is_marked ? canvas_glyph(canvas, GLYPH_RIGHT) : "");
    if (listing->scene->style->sides[run_side(listing->table->now.run, row->id)] != MSG_NONE) {
        draw_side(canvas, (struct rect){lines.x + 1, lines.y, 1, 1}, listing->scene, row->id);
    }
    struct rect name = rect_cut_left(&line, listing->name_width);
    if (listing->table->has_paths) {
        draw_path(canvas, &name, listing->scene, row);
    }
    enum role role = row->change[0] != '\0' ? ROLE_NEW : ROLE_TEXT;
    const struct map_style *style = map_style(listing->scene->map);
    bool is_brief = style->brief_name != NULL && unicode_width(row->name.text) > name.width;
    draw_word(canvas, &name, role,
              is_brief
                  ? style->brief_name(canvas, listing->table->now.run, row->id, name.width).text
                  : row->name.text);
    draw_values(canvas, &line, listing, row->values, ROLE_TEXT);
    rect_cut_left(&line, 1);
    draw_word(canvas, &line, ROLE_NEW, listing->change_width > 0 ? row->change : "");
    if (lines.height > 1) {
        struct sentence values =
            SAY(canvas->language, MSG_STACKED_VALUES, {"g", row->values[0].text},
                {"name", listing->heads[1].text}, {"value", row->values[1].text});
        canvas_text_right(canvas, lines.x, lines.y + 1, lines.width, ROLE_DIM, values.text);
    }
    canvas_set_entry(canvas, lines, run_node(listing->scene->now.run, row->id), row->id);
}

/* With two rows, the title has a rule of its own. Otherwise it shares the column heads' row. */
static void draw_titles(struct canvas *canvas, struct rect head, const struct listing *listing,
                        struct sentence arrows) {
    const char *title = canvas_message(canvas, listing->table->title);
    struct number count = number_count(listing->table->total);
    struct sentence note = SAY(canvas->language, listing->table->order, {"count", count.text});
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
    for (int value = listing->is_stacked ? VALUES - 1 : 0; value < VALUES; value++) {
        struct rect spot = rect_cut_left(&head, listing->widths[value]);
        rect_cut_right(&spot, listing->columns[value].fraction);
        draw_at_end(canvas, &spot, ROLE_DIM, listing->heads[value].text, 0);
    }
    rect_cut_left(&name, is_roomy ? MARKER_WIDTH : 0);
    name.width += is_roomy || listing->is_stacked
                      ? 0
                      : max_int(0, listing->widths[0] - listing->columns[0].fraction - 2);
    /* A count that was cut short would be another number. */
    note = SAY(canvas->language, MSG_SET_AND_COUNT, {"set", title}, {"count", count.text});
    struct sentence with_arrows = note;
    sentence_add(&with_arrows, arrows.text);
    note = unicode_width(with_arrows.text) <= name.width ? with_arrows : note;
    const char *label = unicode_width(note.text) <= name.width ? note.text : title;
    label = is_roomy ? canvas_message(canvas, listing->table->names) : label;
    draw_word(canvas, &name, is_roomy ? ROLE_DIM : ROLE_STRONG, label);
}

static bool is_at_cursor(const struct scene *scene, entry_id id) {
    return scene->cursor_entry != NO_ENTRY ? id == scene->cursor_entry
                                           : run_node(scene->now.run, id) == scene->cursor;
}

/* While a question is open the table follows the cursor, which may be anywhere in it. */
static int first_shown(const struct study *study, const struct scene *scene,
                       const struct entry_ids *ids, int first, int rows) {
    for (int i = 0; study->is_asking && i < (int)ids->count; i++) {
        if (is_at_cursor(scene, ids->items[i])) {
            return clamp_int(first, i - rows + 1, i);
        }
    }
    return first;
}

/* `next` is the entry to point at, unless a question is open. */
static void draw_rows(struct canvas *canvas, struct rect area, const struct listing *listing,
                      const struct study *study, entry_id next) {
    for (int i = 0; i < listing->count && area.height > listing->is_stacked; i++) {
        const struct row *row = &listing->rows[i];
        struct rect lines = rect_cut_top(&area, listing->is_stacked ? 2 : 1);
        bool is_selected = is_at_cursor(listing->scene, row->id);
        draw_row(canvas, lines, listing, row, study->is_asking ? is_selected : row->id == next);
        if (is_selected) {
            canvas_set_role(canvas, lines, ROLE_SELECTED);
        }
    }
}

static entry_id next_entry(struct snapshot now) {
    struct entry_ids head = {0};
    snapshot_open_entries(now, snapshot_status(now) == RUN_SEARCHING ? 1 : 0, &head);
    entry_id next = head.count > 0 ? head.items[0] : NO_ENTRY;
    ARRAY_FREE(&head);
    return next;
}

void draw_set_panel(struct canvas *canvas, struct rect area, struct display *display,
                    const struct scene *scene, enum set_name set) {
    const struct study *study = display->study;
    if (area.height < 2 ||
        !study_shows(study, set == CLOSED_SET ? PART_CLOSED_SET : PART_OPEN_SET)) {
        return;
    }
    enum study_panel which = set == CLOSED_SET || set == BACKWARD_SET ? PANEL_CLOSED : PANEL_OPEN;
    struct set_table table = set_table_of(scene->now, set);
    display->panels[which] = area;
    struct rect head =
        rect_cut_top(&area, area.height >= 7 || (area.height == 6 && !study->shows_tree) ? 2 : 1);
    int total = (int)table.total;
    int first = clamp_int(study->scroll[which], 0, total - 1);
    struct entry_ids ids = {0};
    ARRAY_RESERVE(&ids, 1);
    if (set == OPEN_SET && study->is_asking) {
        table.order = MSG_ORDER_BY_NAME;
        open_set_by_name(scene->now, &ids);
    } else {
        set_table_list(&table, (size_t)first + (size_t)area.height, &ids);
    }
    struct listing listing = make_listing(canvas, study, scene, &table, ids.items + first,
                                          min_int(area.height, total - first), area.width);
    int rows = listing.is_stacked ? max_int(1, area.height / 2) : area.height;
    int settled = first_shown(study, scene, &ids, clamp_int(first, 0, total - rows), rows);
    if (settled != first) {
        first = settled;
        free(listing.rows);
        listing = make_listing(canvas, study, scene, &table, ids.items + first,
                               min_int(rows, total - first), area.width);
    }
    display->scroll[which] = max_int(display->scroll[which], first);
    draw_titles(canvas, head, &listing, passage_scroll_arrows(canvas, total, rows, first));
    draw_rows(canvas, area, &listing, study, set != CLOSED_SET ? next_entry(scene->now) : NO_ENTRY);
    free(listing.rows);
    ARRAY_FREE(&ids);
}
