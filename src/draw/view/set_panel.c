/*
 * One set in the rows that it is given. Its first entries are a table. Those that the table has no
 * room for run on as a list of short names, and what is left after that is counted.
 */
#include "base/memory.h"
#include "base/minmax.h"
#include "draw/view/views.h"

#include <string.h>

enum {
    ROOMY_WIDTH = 28,
    USUAL_NAME = 7,
    NAME_SLACK = 9, /* for a word on what the step did */
    WIDEST_HEAD = 28,
    WIDTH_FOR_ONE_HEAD = 34,
    LONGEST_PATH = 24,
    NARROWEST_ITEM = 4, /* of a list */
    MOST_LIST_ROWS = 4,
    ROWS_FOR_TWO_HEADS = 8
};

struct item {
    entry_id id;
    struct node_name name; /* the short one */
    struct number values[MOST_SET_COLUMNS];
    const char *change; /* what this step did to it, or empty */
    int width;          /* in a list */
};

struct listing {
    struct canvas *canvas;
    const struct study *study;
    const struct scene *scene;
    struct set_table table;
    struct sentence title;
    struct sentence tally; /* after the title, with an arrow if it is scrolled */
    int first;             /* the place in the set of the first item */
    int remaining;         /* entries from there on */
    enum message end;      /* what the structure calls its next place, as in "front"; or MSG_NONE */
    struct item *items;
    int count;
    enum study_panel panel; /* that scrolls it */
    int key;                /* the column whose value a list gives, or -1 */

    /* Of the table. */
    int marker_width;
    int name_width;
    struct number_column columns[MOST_SET_COLUMNS];
    int widths[MOST_SET_COLUMNS]; /* each with the space before it; 0 for one that is hidden */
    bool is_stacked; /* too narrow for a row each: two values go under the name and the last */
};

/* ---- What is listed ---- */

static const char *column_name(const struct listing *listing, int column) {
    return set_column_name(listing->canvas->language, listing->table.columns.items[column]);
}

static bool shows_column(const struct listing *listing, int column) {
    static const unsigned parts[] = {PART_G, PART_H, PART_F, [COLUMN_DEPTH] = PART_F};
    return study_shows(listing->study, parts[listing->table.columns.items[column]]);
}

/* Where both sides share a set, the backward one has the sign that its own table's title has. */
static const char *side_sign(const struct listing *listing, entry_id id) {
    bool has_sign = listing->table.set != BACKWARD_SET &&
                    run_side(listing->scene->now.run, id) == ASTAR_BACKWARD;
    return has_sign ? canvas_glyph(listing->canvas, GLYPH_LEFT) : "";
}

static struct item item_of(const struct listing *listing, entry_id id, int decimals) {
    const struct scene *scene = listing->scene;
    struct astar_values entry = run_values(scene->now.run, id);
    /* During a question, one lit name would look like the answer, and often be it. */
    struct item item = {id, entry_short_name(listing->canvas, scene->now.run, id),
                        .change =
                            listing->study->is_asking
                                ? ""
                                : set_table_change(&listing->table, id, listing->canvas->language)};
    for (size_t i = 0; i < listing->table.columns.count; i++) {
        enum set_column column = listing->table.columns.items[i];
        item.values[i] = entry.node == scene->secret && column != COLUMN_DEPTH
                             ? (struct number){"?"}
                             : set_cell(column, entry, decimals);
    }
    item.width = unicode_width(side_sign(listing, id)) + unicode_width(item.name.text);
    if (listing->key >= 0) {
        item.width += 2 + unicode_width(column_name(listing, listing->key)) +
                      (int)strlen(item.values[listing->key].text);
    }
    return item;
}

/* While a question is open the table follows the cursor, which may be anywhere in it. */
static int first_in_view(const struct listing *listing, const struct entry_ids *ids, int rows) {
    for (int i = 0; listing->study->is_asking && i < (int)ids->count; i++) {
        if (scene_is_at_cursor(listing->scene, ids->items[i])) {
            return clamp_int(listing->first, i - rows + 1, i);
        }
    }
    return listing->first;
}

/* ---- The list ---- */

static enum role role_of_name(const struct listing *listing, const struct item *item) {
    if (item->id == snapshot_current_entry(listing->scene->now) &&
        listing->table.set == CLOSED_SET) {
        return ROLE_CURRENT;
    }
    return item->change[0] != '\0' ? ROLE_NEW : ROLE_TEXT;
}

static void draw_item(const struct listing *listing, struct rect spot, const struct item *item) {
    struct canvas *canvas = listing->canvas;
    struct rect rest = spot;
    draw_word(canvas, &rest, ROLE_DIM, side_sign(listing, item->id));
    draw_spaced(canvas, &rest, role_of_name(listing, item), item->name.text, 1);
    if (listing->key >= 0) {
        draw_word(canvas, &rest, ROLE_DIM, column_name(listing, listing->key));
        draw_word(canvas, &rest, ROLE_DIM, "=");
        draw_word(canvas, &rest, ROLE_DIM, item->values[listing->key].text);
    }
    canvas_set_entry(canvas, spot, run_node(listing->scene->now.run, item->id), item->id);
    if (scene_is_at_cursor(listing->scene, item->id)) {
        canvas_set_role(canvas, spot, ROLE_SELECTED);
    }
}

static void draw_more(struct canvas *canvas, struct rect row, int count) {
    struct number number = number_count((uint64_t)count);
    struct sentence more = SAY(canvas->language, MSG_SET_MORE, {"count", number.text});
    if (unicode_width(more.text) > row.width) {
        more = SAY(canvas->language, MSG_SET_MORE_SHORT, {"count", number.text});
    }
    /* A count that was cut short would be another number. */
    draw_word(canvas, &row, ROLE_DIM, unicode_width(more.text) <= row.width ? more.text : "..");
}

/* Runs the items from `from` through an area whose first row is indented. True if all of the set
 * fits. */
static bool run_list(const struct listing *listing, int from, struct rect area, int indent,
                     bool draws) {
    int gap = area.width >= ROOMY_WIDTH ? 2 : 1;
    struct rect row = rect_cut_top(&area, 1);
    rect_cut_left(&row, indent);
    int next = from;
    while (next < listing->count && row.height > 0) {
        int after = listing->remaining - next - 1;
        int kept = area.height == 0 && after > 0
                       ? gap + 1 + (int)strlen(number_count((uint64_t)after).text)
                       : 0;
        if (listing->items[next].width + kept <= row.width) {
            struct rect spot = rect_cut_left(&row, listing->items[next].width);
            rect_cut_left(&row, gap);
            if (draws) {
                draw_item(listing, spot, &listing->items[next]);
            }
            next++;
        } else if (area.height > 0) {
            row = rect_cut_top(&area, 1);
            rect_cut_left(&row, listing->marker_width);
        } else {
            break;
        }
    }
    if (draws && next < listing->remaining && row.height > 0) {
        draw_more(listing->canvas, row, listing->remaining - next);
    }
    return next == listing->remaining;
}

/* ---- The table ---- */

static void fit_columns(struct listing *listing, int width, int rows) {
    /* The same for every set and at every step, so that columns line up and hold still. */
    const struct map_style *style = map_style(listing->scene->map);
    int usual_name =
        max_int(USUAL_NAME, style->name_width != NULL ? style->name_width(listing->scene->map) : 0);
    int count = (int)listing->table.columns.count;
    int longest_name = 0;
    int room = width - listing->marker_width;
    for (int i = 0; i < count; i++) {
        struct number_column *column = &listing->columns[i];
        *column = (struct number_column){unicode_width(column_name(listing, i)), 0};
        for (int row = 0; row < min_int(rows, listing->count); row++) {
            number_column_fit(column, listing->items[row].values[i].text);
            longest_name = max_int(longest_name, unicode_width(listing->items[row].name.text));
        }
        int least = width < 24 ? 2 : (width >= ROOMY_WIDTH || usual_name < 11 ? 4 : 3);
        listing->widths[i] =
            shows_column(listing, i) ? max_int(least, 1 + column->whole + column->fraction) : 0;
        room -= listing->widths[i];
    }
    listing->is_stacked = count == MOST_SET_COLUMNS && listing->widths[0] > 0 &&
                          listing->widths[1] > 0 && room < min_int(longest_name, USUAL_NAME);
    if (listing->is_stacked) {
        room += listing->widths[0] + listing->widths[1];
        listing->widths[0] = listing->widths[1] = 0;
    }
    int widest = max_int(width >= WIDTH_FOR_ONE_HEAD ? WIDEST_HEAD : 0,
                         max_int(usual_name, longest_name) + NAME_SLACK);
    listing->name_width = listing->table.has_paths ? room : min_int(room, widest);
}

/* The nodes before the last, by their short names. A path that is too long loses its start. */
static void draw_path(const struct listing *listing, struct rect *spot, const struct item *item) {
    const struct run *run = listing->scene->now.run;
    struct node_name names[LONGEST_PATH];
    int room = spot->width - unicode_width(item->name.text);
    int count = 0;
    entry_id id = run_parent(run, item->id);
    for (; id != NO_ENTRY && count < LONGEST_PATH; id = run_parent(run, id), count++) {
        names[count] = entry_short_name(listing->canvas, run, id);
        room -= unicode_width(names[count].text) + 1;
        if (room < (run_parent(run, id) != NO_ENTRY ? 2 : 0)) {
            break;
        }
    }
    if (id != NO_ENTRY && spot->width >= unicode_width(item->name.text) + 2) {
        draw_spaced(listing->canvas, spot, ROLE_DIM, canvas_glyph(listing->canvas, GLYPH_ELLIPSIS),
                    1);
    }
    while (count-- > 0) {
        draw_spaced(listing->canvas, spot, ROLE_DIM, names[count].text, 1);
    }
}

/* What the step did to it goes after the name, which is shortened to make way. */
static void draw_name(const struct listing *listing, struct rect spot, const struct item *item) {
    struct canvas *canvas = listing->canvas;
    draw_word(canvas, &spot, ROLE_DIM, side_sign(listing, item->id));
    if (listing->table.has_paths) {
        draw_path(listing, &spot, item);
    }
    const char *word = item->id == listing->scene->next && listing->end != MSG_NONE
                           ? canvas_message(canvas, listing->end)
                           : item->change;
    int tag = word[0] != '\0' ? unicode_width(word) + 1 : 0;
    tag = unicode_width(item->name.text) + tag <= spot.width ? tag : 0;
    const struct run *run = listing->scene->now.run;
    draw_spaced(canvas, &spot, role_of_name(listing, item),
                entry_name(canvas, run, item->id, spot.width - tag).text, 1);
    draw_word(canvas, &spot, ROLE_DIM, tag > 0 ? word : "");
}

static void draw_row(const struct listing *listing, struct rect lines, const struct item *item) {
    struct canvas *canvas = listing->canvas;
    bool is_selected = scene_is_at_cursor(listing->scene, item->id);
    bool is_marked = listing->study->is_asking ? is_selected : item->id == listing->scene->next;
    struct rect line = {lines.x, lines.y, lines.width, 1};
    struct rect marker = rect_cut_left(&line, listing->marker_width);
    draw_word(canvas, &marker, ROLE_KEY, is_marked ? canvas_glyph(canvas, GLYPH_RIGHT) : "");
    draw_name(listing, rect_cut_left(&line, listing->name_width), item);
    for (size_t i = 0; i < listing->table.columns.count; i++) {
        enum role role = i + 1 == listing->table.columns.count ? ROLE_STRONG : ROLE_TEXT;
        draw_number(canvas, rect_cut_left(&line, listing->widths[i]), listing->columns[i], role,
                    item->values[i].text);
    }
    if (lines.height > 1) {
        struct sentence values =
            SAY(canvas->language, MSG_STACKED_VALUES, {"g", item->values[0].text},
                {"name", column_name(listing, 1)}, {"value", item->values[1].text});
        canvas_text_right(canvas, lines.x, lines.y + 1, lines.width, ROLE_DIM, values.text);
    }
    canvas_set_entry(canvas, lines, run_node(listing->scene->now.run, item->id), item->id);
    if (is_selected) {
        canvas_set_role(canvas, lines, ROLE_SELECTED);
    }
}

/* ---- The head ---- */

static int title_width(const struct listing *listing) {
    return unicode_width(listing->title.text) + unicode_width(listing->tally.text);
}

/* The title has the color that the set's nodes have on the map. */
static void draw_title(const struct listing *listing, struct rect *row) {
    static const enum role roles[] = {ROLE_OPEN, ROLE_CLOSED, ROLE_OPEN, ROLE_OPEN_BACKWARD};
    struct canvas *canvas = listing->canvas;
    canvas_set_bold(canvas, draw_word(canvas, row, roles[listing->table.set], listing->title.text));
    struct number bare = number_count(listing->table.total);
    if (unicode_width(listing->tally.text) <= row->width) {
        draw_word(canvas, row, ROLE_TEXT, listing->tally.text);
    } else if (unicode_width(bare.text) < row->width) {
        rect_cut_left(row, 1);
        draw_word(canvas, row, ROLE_TEXT, bare.text);
    }
}

/* With two rows, the title has one of its own. Otherwise it shares that of the columns' names. */
static void draw_head(const struct listing *listing, struct rect head) {
    struct canvas *canvas = listing->canvas;
    struct rect row = rect_cut_top(&head, 1);
    struct rect names = head.height > 0 ? head : row;
    int taken = names.x + names.width; /* the first column that a name is written in */
    struct rect first = rect_cut_left(&names, listing->marker_width + listing->name_width);
    for (size_t i = 0; i < listing->table.columns.count; i++) {
        struct rect spot = rect_cut_left(&names, listing->widths[i]);
        rect_cut_right(&spot, head.height > 0 ? listing->columns[i].fraction : 0);
        draw_at_end(canvas, &spot, ROLE_DIM, column_name(listing, (int)i), 0);
        taken = listing->widths[i] > 0 ? min_int(taken, spot.x + spot.width - 1) : taken;
    }
    if (head.height > 0) {
        rect_cut_left(&first, listing->marker_width);
        const struct map_style *style = map_style(listing->scene->map);
        bool is_renamed =
            style->short_names != MSG_NONE && style->name_width(listing->scene->map) > first.width;
        draw_word(canvas, &first, ROLE_DIM,
                  canvas_message(canvas, is_renamed ? style->short_names : listing->table.names));
    } else {
        row.width = taken - row.x;
    }
    draw_title(listing, &row);
    struct sentence order = SAY(canvas->language, listing->table.order, {"count", ""});
    draw_word(canvas, &row, ROLE_DIM, unicode_width(order.text) <= row.width ? order.text : "");
}

/* ---- The panel ---- */

static int head_rows(struct rect area) {
    return area.height >= ROWS_FOR_TWO_HEADS && area.width < WIDTH_FOR_ONE_HEAD ? 2 : 1;
}

/* The title and its count may reach up to the name of the first column. If they need more, they get
 * a row. */
static int head_rows_of(const struct listing *listing, struct rect area) {
    int room = listing->marker_width + listing->name_width;
    for (size_t i = 0; i < listing->table.columns.count; i++) {
        if (listing->widths[i] > 0) {
            room += listing->widths[i] - unicode_width(column_name(listing, (int)i)) - 1;
            break;
        }
    }
    int least = unicode_width(listing->title.text) + 1 +
                (int)strlen(number_count(listing->table.total).text);
    return least > room ? 2 : head_rows(area);
}

/* What is left of an area under the head and so many entries of the table. */
static struct rect under_table(const struct listing *listing, struct rect area, int entries) {
    rect_cut_top(&area, head_rows_of(listing, area) + entries * (listing->is_stacked ? 2 : 1));
    return area;
}

static bool fits_as_list(const struct listing *listing, struct rect area) {
    return run_list(listing, 0, area, title_width(listing) + 1, false);
}

/* How many entries the table gets: as many as leave the list room for all the rest. */
static int entries_in_table(const struct listing *listing, struct rect area) {
    int most = under_table(listing, area, 0).height / (listing->is_stacked ? 2 : 1);
    bool is_closed = listing->table.set == CLOSED_SET;
    if (listing->study->is_asking && !is_closed) {
        return min_int(most, listing->count);
    }
    if (is_closed && most < listing->remaining && area.height < MOST_LIST_ROWS) {
        return 0;
    }
    /* The head of the open set, with its numbers, matters more than the names of its tail. */
    int least = is_closed ? 1 : max_int(1, most - max_int(1, most / 3));
    for (int entries = min_int(most, listing->count); entries >= min_int(least, listing->count);
         entries--) {
        if (run_list(listing, entries, under_table(listing, area, entries), listing->marker_width,
                     false)) {
            return entries;
        }
    }
    if (most < 2 || (is_closed && fits_as_list(listing, area))) {
        return 0;
    }
    return min_int(listing->count, under_table(listing, area, most).height > 0 ? most : most - 1);
}

static int narrowest_name(const struct scene *scene) {
    return max_int(NARROWEST_ITEM, map_style(scene->map)->short_name_width / 2);
}

static enum message end_of_structure(enum astar_algorithm algorithm) {
    if (astar_rules_of(algorithm)->order == ASTAR_DEEPEST) {
        return MSG_TAG_TOP;
    }
    return astar_formula_of(algorithm) == ASTAR_F_DEPTH ? MSG_TAG_FRONT : MSG_NONE;
}

static void take_items(struct listing *listing, const struct entry_ids *ids, int most,
                       struct rect area) {
    listing->remaining = (int)listing->table.total - listing->first;
    listing->count = clamp_int((int)ids->count - listing->first, 0, most);
    free(listing->items);
    listing->items = memory_new((size_t)listing->count, sizeof *listing->items);
    const entry_id *shown = ids->items + listing->first;
    int decimals = scene_decimals(listing->scene, shown, (size_t)listing->count);
    for (int i = 0; i < listing->count; i++) {
        listing->items[i] = item_of(listing, shown[i], decimals);
    }
    fit_columns(listing, area.width, area.height);
    const struct canvas *canvas = listing->canvas;
    listing->tally =
        SAY(canvas->language, MSG_SET_COUNT, {"count", number_count(listing->table.total).text});
    sentence_add(&listing->tally, listing->first > 0 ? canvas_glyph(canvas, GLYPH_UP) : "");
}

/* Free its items. */
static struct listing open_listing(const struct pane *pane, struct rect area, enum set_name set) {
    const struct study *study = pane->study;
    const struct scene *scene = &pane->scene;
    struct listing listing = {pane->canvas,
                              study,
                              scene,
                              set_table_of(scene->now, set),
                              .key = -1,
                              .panel = set == CLOSED_SET || set == BACKWARD_SET ? PANEL_CLOSED
                                                                                : PANEL_OPEN,
                              .marker_width = area.width >= ROOMY_WIDTH ? 2 : 1};
    int total = (int)listing.table.total;
    sentence_add(&listing.title, set == BACKWARD_SET ? canvas_glyph(pane->canvas, GLYPH_LEFT) : "");
    sentence_add(&listing.title, canvas_message(pane->canvas, listing.table.title));
    listing.end = study->is_asking ? MSG_NONE : end_of_structure(scene->setup->options.algorithm);
    int last = (int)listing.table.columns.count - 1;
    listing.key = set != CLOSED_SET && area.height > 1 && shows_column(&listing, last) ? last : -1;
    listing.first = clamp_int(study->scroll[listing.panel], 0,
                              total - max_int(1, area.height - head_rows(area)));
    int in_a_row =
        area.width / (narrowest_name(scene) + (listing.key >= 0 ? NARROWEST_ITEM : 0)) + 1;
    int most = area.height + in_a_row * min_int(area.height, MOST_LIST_ROWS);
    /* If the list cannot hold them all, it takes one row under a table, or the few that there are.
     */
    most = total - listing.first <= most || area.height < MOST_LIST_ROWS ? most
                                                                         : area.height + in_a_row;
    struct entry_ids ids = {0};
    ARRAY_RESERVE(&ids, 1);
    if (set == OPEN_SET && study->is_asking) {
        listing.table.order = MSG_ORDER_BY_NAME;
        open_set_by_name(scene->now, &ids);
    } else {
        set_table_list(&listing.table, (size_t)listing.first + (size_t)most, &ids);
    }
    take_items(&listing, &ids, most, area);
    int first = first_in_view(&listing, &ids, max_int(1, entries_in_table(&listing, area)));
    if (first != listing.first) {
        listing.first = first;
        take_items(&listing, &ids, most, area);
    }
    ARRAY_FREE(&ids);
    return listing;
}

void draw_set_panel(const struct pane *pane, struct rect area, enum set_name set) {
    if (area.height < 1) {
        return;
    }
    struct listing listing = open_listing(pane, area, set);
    int entries = entries_in_table(&listing, area);
    struct rect rest = area;
    if (entries > 0) {
        draw_head(&listing, rect_cut_top(&rest, head_rows_of(&listing, area)));
    } else {
        draw_title(&listing, &(struct rect){area.x, area.y, area.width, 1});
    }
    for (int i = 0; i < entries; i++) {
        draw_row(&listing, rect_cut_top(&rest, listing.is_stacked ? 2 : 1), &listing.items[i]);
    }
    run_list(&listing, entries, rest,
             entries > 0 ? listing.marker_width : title_width(&listing) + 1, true);
    struct display *display = pane->display;
    display->panels[listing.panel] = area;
    display->scroll[listing.panel] = max_int(display->scroll[listing.panel], listing.first);
    free(listing.items);
}

int set_rows_as_table(const struct pane *pane, enum set_name set, int width) {
    int total = (int)min_size(set_table_of(pane->scene.now, set).total, INT16_MAX);
    return total + head_rows((struct rect){0, 0, width, total + 1});
}

int set_rows_as_list(const struct pane *pane, struct rect area, enum set_name set) {
    int rows = area.height;
    if ((int64_t)set_table_of(pane->scene.now, set).total * narrowest_name(&pane->scene) >
        (int64_t)area.width * rows) {
        return rows;
    }
    struct listing listing = open_listing(pane, area, set);
    while (rows > 1 && fits_as_list(&listing, (struct rect){0, 0, area.width, rows - 1})) {
        rows--;
    }
    free(listing.items);
    return rows;
}
