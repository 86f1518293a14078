#include "draw/graph/clutter.h"

#include "base/memory.h"
#include "base/minmax.h"

#include <limits.h>

/* How a cell lies to a box of text. */
enum nearness {
    NEAR_INSIDE,
    NEAR_BESIDE,
    NEAR_ABOVE, /* or below */
    NEAR_CORNER,
    NEAR_COUNT
};

enum text_kind {
    TEXT_LABEL,
    TEXT_COST,
    TEXT_KIND_COUNT
};

/* Clashes are charged by the cell. */
struct penalties {
    int text_by_text[TEXT_KIND_COUNT][TEXT_KIND_COUNT][NEAR_COUNT];
    int line_by_text[TEXT_KIND_COUNT][NEAR_COUNT];
    int shared_cell;
    int shared_arrowhead;
    int crossing;
    int hidden_line;  /* or a cost with nowhere to go */
    int short_line;   /* for each dot that it lacks */
    int hugging_line; /* along its own label */
    int jog;          /* a line that is nearly level or upright, and so steps over once */
    int odd_spot;     /* for each step that a cost is from the best spot on its line */
};

static const struct penalties lenient_penalties = {
    .text_by_text = {[TEXT_LABEL] = {{150, 200, 60, 70}, {150, 120, 1, 0}},
                     [TEXT_COST] = {{150, 120, 1, 0}, {150, 150, 16, 4}}},
    .line_by_text = {[TEXT_LABEL] = {200, 90, 28, 8}, [TEXT_COST] = {150, 100, 10, 3}},
    .shared_cell = 36,
    .shared_arrowhead = 150,
    .crossing = 140,
    .hidden_line = 300,
    .short_line = 4,
    .hugging_line = 9,
    .jog = 8,
    .odd_spot = 4,
};

static const struct penalties strict_penalties = {
    .text_by_text = {[TEXT_LABEL] = {{600, 600, 60, 70}, {600, 500, 1, 0}},
                     [TEXT_COST] = {{600, 500, 1, 0}, {600, 600, 16, 4}}},
    .line_by_text = {[TEXT_LABEL] = {700, 120, 28, 8}, [TEXT_COST] = {600, 500, 10, 3}},
    .shared_cell = 36,
    .shared_arrowhead = 600,
    .crossing = 60,
    .hidden_line = 900,
    .short_line = 4,
    .hugging_line = 9,
    .jog = 8,
    .odd_spot = 4,
};

static const struct penalties final_penalties = {
    .text_by_text = {[TEXT_LABEL] = {{FAULT, FAULT, 3, 3}, {FAULT, FAULT, 0, 0}},
                     [TEXT_COST] = {{FAULT, FAULT, 0, 0}, {FAULT, FAULT, 1, 0}}},
    .line_by_text = {[TEXT_LABEL] = {FAULT, 5, 1, 0}, [TEXT_COST] = {FAULT, FAULT, 0, 0}},
    .shared_cell = 1,
    .shared_arrowhead = FAULT,
    .crossing = 4,
    .hidden_line = FAULT,
};

/* How many of each thing lie in some cells. They share one word, so that one addition sums all. */
typedef uint64_t tally;

enum {
    TALLY_BITS = 16,
    /* The places in a tally, after the kinds of text. */
    TALLY_LINES = TEXT_KIND_COUNT,
    TALLY_ARROWHEADS
};

static inline int count_in(tally things, int place) {
    return (uint16_t)(things >> (TALLY_BITS * place));
}

static inline tally tally_of(int place, int count) {
    return (tally)count << (TALLY_BITS * place);
}

struct clutter_cell {
    tally things;
    int line_penalty; /* for being in or near text */
};

static struct clutter_cell *cell_at(const struct clutter *clutter, int x, int y) {
    return &clutter->cells[(y + 1) * (clutter->placement->frame.width + 2) + x + 1];
}

/* ---- Text ---- */

static void change_text(struct clutter *clutter, enum text_kind kind, struct rect box, int change) {
    const int *penalties = clutter->penalties->line_by_text[kind];
    for (int y = -1; y <= box.height; y++) {
        struct clutter_cell *row = cell_at(clutter, box.x, box.y + y);
        bool is_within = y >= 0 && y < box.height;
        int along = change * penalties[is_within ? NEAR_INSIDE : NEAR_ABOVE];
        int at_ends = change * penalties[is_within ? NEAR_BESIDE : NEAR_CORNER];
        tally text = tally_of((int)kind, is_within ? change : 0);
        row[-1].line_penalty += at_ends;
        row[box.width].line_penalty += at_ends;
        for (int x = 0; x < box.width; x++) {
            row[x].line_penalty += along;
            row[x].things += text;
        }
    }
}

static int text_penalty(const struct clutter *clutter, enum text_kind kind, struct rect box) {
    tally around[NEAR_COUNT] = {0};
    for (int y = -1; y <= box.height; y++) {
        const struct clutter_cell *row = cell_at(clutter, box.x, box.y + y);
        bool is_within = y >= 0 && y < box.height;
        tally along = 0;
        for (int x = 0; x < box.width; x++) {
            along += row[x].things;
        }
        around[is_within ? NEAR_INSIDE : NEAR_ABOVE] += along;
        around[is_within ? NEAR_BESIDE : NEAR_CORNER] += row[-1].things + row[box.width].things;
    }
    const struct penalties *penalties = clutter->penalties;
    int penalty = 0;
    for (int near = 0; near < NEAR_COUNT; near++) {
        if (around[near] != 0) {
            penalty +=
                count_in(around[near], TEXT_LABEL) *
                    penalties->text_by_text[kind][TEXT_LABEL][near] +
                count_in(around[near], TEXT_COST) * penalties->text_by_text[kind][TEXT_COST][near] +
                count_in(around[near], TALLY_LINES) * penalties->line_by_text[kind][near];
        }
    }
    return penalty;
}

void clutter_change_label(struct clutter *clutter, int member, enum clutter_change change) {
    change_text(clutter, TEXT_LABEL, clutter->placement->labels[member].box, change);
}

int clutter_label_penalty(const struct clutter *clutter, int member) {
    return text_penalty(clutter, TEXT_LABEL, clutter->placement->labels[member].box);
}

/* ---- Lines ---- */

enum {
    FEWEST_DOTS = 3,
    AMPLE_DOTS = 8,
    DOTS_UNDER_ARROWHEAD = 3
};

static struct vector end_of(const struct edge_line *line, int end) {
    return (struct vector){line->ends[end].x, line->ends[end].y};
}

static struct box extent_of(const struct edge_line *line) {
    return box_including((struct box){end_of(line, 0), end_of(line, 0)}, end_of(line, 1));
}

/* NULL for a line without one. */
static struct clutter_cell *arrowhead_cell(const struct clutter *clutter,
                                           const struct edge_line *line, enum way way) {
    if (way == WAY_BOTH || line->count == 0) {
        return NULL;
    }
    struct line_cell head = line->cells[way == WAY_FORWARD ? line->count - 1 : 0];
    return cell_at(clutter, head.x, head.y);
}

void clutter_change_line(struct clutter *clutter, int index, enum clutter_change change) {
    const struct placement *placement = clutter->placement;
    const struct edge_line *line = &placement->lines[index];
    enum way way = placement->subgraph.connections.items[index].way;
    for (int i = 0; i < line->count; i++) {
        cell_at(clutter, line->cells[i].x, line->cells[i].y)->things +=
            tally_of(TALLY_LINES, change);
    }
    struct clutter_cell *head = arrowhead_cell(clutter, line, way);
    if (head != NULL) {
        head->things += tally_of(TALLY_ARROWHEADS, change);
    }
    if (placement->style.has_costs && line->cost.height > 0) {
        change_text(clutter, TEXT_COST, line->cost, change);
    }
    clutter->extents[index] = change == PUT_IN ? extent_of(line) : (struct box){0};
}

/* Corrects the penalty of a line's cell for one of its own labels, which it is meant to touch. */
static inline int own_label_penalty(const struct penalties *penalties, struct rect box,
                                    struct line_cell cell, bool is_end) {
    if (!rect_holds((struct rect){box.x - 1, box.y - 1, box.width + 2, box.height + 2}, cell.x,
                    cell.y)) {
        return 0;
    }
    const int *charged = penalties->line_by_text[TEXT_LABEL];
    if (cell.x >= box.x && cell.x < box.x + box.width) {
        /* A line that runs along its own label looks like an underline. */
        return (is_end ? 0 : penalties->hugging_line) - charged[NEAR_ABOVE];
    }
    return -charged[cell.y >= box.y && cell.y < box.y + box.height ? NEAR_BESIDE : NEAR_CORNER];
}

static bool has_a_jog(struct dot run) {
    int less = min_int(abs(run.x), abs(run.y));
    return less > 0 && less < DOTS_DOWN && max_int(abs(run.x), abs(run.y)) > 2 * less;
}

static int cells_penalty(const struct clutter *clutter, const struct edge_line *line, enum way way,
                         struct rect a, struct rect b) {
    const struct penalties *penalties = clutter->penalties;
    int penalty = line->dot_count < FEWEST_DOTS ? penalties->hidden_line : 0;
    int ample = AMPLE_DOTS + (way == WAY_BOTH ? 0 : DOTS_UNDER_ARROWHEAD);
    /* A short slant between two corners is the easiest line to miss. */
    struct dot run = edge_line_run(line);
    int faintness = run.x != 0 && run.y != 0 ? 3 : 1;
    penalty += penalties->short_line * faintness * max_int(0, ample - line->dot_count);
    penalty += has_a_jog(run) ? penalties->jog : 0;
    tally under = 0;
    for (int i = 0; i < line->count; i++) {
        struct line_cell cell = line->cells[i];
        const struct clutter_cell *there = cell_at(clutter, cell.x, cell.y);
        under += there->things;
        if (there->line_penalty != 0) {
            bool is_end = i == 0 || i == line->count - 1;
            penalty += there->line_penalty + own_label_penalty(penalties, a, cell, is_end) +
                       own_label_penalty(penalties, b, cell, is_end);
        }
    }
    penalty += count_in(under, TALLY_LINES) * penalties->shared_cell +
               count_in(under, TALLY_ARROWHEADS) * penalties->shared_arrowhead;
    const struct clutter_cell *head = arrowhead_cell(clutter, line, way);
    return penalty +
           (head == NULL ? 0 : count_in(head->things, TALLY_LINES) * penalties->shared_arrowhead);
}

static int crossings_of(const struct clutter *clutter, const struct edge_line *line) {
    const struct placement *placement = clutter->placement;
    struct box own = extent_of(line);
    int crossings = 0;
    for (size_t i = 0; i < placement->subgraph.connections.count; i++) {
        const struct box *other = &clutter->extents[i];
        /* Nearly all pairs are far apart, and & tells so with one predictable branch. */
        bool are_near = (own.low.x < other->high.x) & (other->low.x < own.high.x) &
                        (own.low.y < other->high.y) & (other->low.y < own.high.y);
        crossings += are_near && segments_cross(end_of(line, 0), end_of(line, 1),
                                                end_of(&placement->lines[i], 0),
                                                end_of(&placement->lines[i], 1));
    }
    return crossings;
}

int clutter_line_penalty(const struct clutter *clutter, int index, int enough) {
    const struct placement *placement = clutter->placement;
    const struct connection *connection = &placement->subgraph.connections.items[index];
    const struct edge_line *line = &placement->lines[index];
    int penalty = 0;
    if (connection->a != connection->b) {
        penalty =
            cells_penalty(clutter, line, connection->way, placement->labels[connection->a].box,
                          placement->labels[connection->b].box);
    }
    return penalty > enough ? penalty
                            : penalty + crossings_of(clutter, line) * clutter->penalties->crossing;
}

/* ---- Where a cost is written ---- */

/* A place on a line, in twelfths of its length, and a side of it: 0 is on the line itself. */
struct spot {
    int twelfths;
    int side;
    int oddness;
};

static const struct spot spots[] = {
    {6, 0, 0}, {4, 0, 1},  {8, 0, 1}, {6, 1, 3},  {6, -1, 3}, {3, 0, 4},
    {9, 0, 4}, {3, -1, 6}, {3, 1, 6}, {9, -1, 6}, {9, 1, 6},
};

static bool is_in_frame(const struct clutter *clutter, struct rect box) {
    struct graph_frame frame = clutter->placement->frame;
    return box.x >= 0 && box.y >= 0 && box.x + box.width <= frame.width && box.y < frame.height;
}

static struct rect box_at(const struct edge_line *line, struct spot spot) {
    struct line_cell cell = line->cells[line->count * spot.twelfths / 12];
    int width = line->cost.width;
    struct rect box = {cell.x - width / 2, cell.y, width, 1};
    struct dot run = edge_line_run(line);
    if (abs(run.x) > 2 * abs(run.y)) {
        box.y -= spot.side;
    } else if (spot.side != 0) {
        box.x = spot.side > 0 ? cell.x + 1 : cell.x - width;
    }
    return box;
}

/* Whether less than two dots show before the cost, going from cell `end` by `step`. */
static bool hides_end(const struct edge_line *line, struct rect box, int end, int step) {
    struct line_cell cell = line->cells[end];
    struct line_cell next = line->cells[line->count > 1 && is_one_dot(cell) ? end + step : end];
    return rect_holds(box, cell.x, cell.y) || rect_holds(box, next.x, next.y);
}

/* A loop has no line, and its cost goes next to its label. */
static int choose_for_loop(const struct clutter *clutter, struct edge_line *line,
                           struct rect label) {
    int width = line->cost.width;
    int least = INT_MAX;
    for (int i = 0; i < 4; i++) {
        struct rect box = {i < 2 ? label.x + label.width - width : label.x,
                           i % 2 == 0 ? label.y - 1 : label.y + label.height, width, 1};
        if (!is_in_frame(clutter, box)) {
            continue;
        }
        /* It must not seem to belong to a label on its other side. */
        int beyond = box.y + (i % 2 == 0 ? -1 : 1);
        bool is_between =
            count_in(cell_at(clutter, box.x + width / 2, beyond)->things, TEXT_LABEL) > 0;
        int penalty = text_penalty(clutter, TEXT_COST, box);
        penalty += is_between ? clutter->penalties->hidden_line : 0;
        if (penalty < least) {
            least = penalty;
            line->cost = box;
        }
    }
    return least;
}

static int choose_for_line(const struct clutter *clutter, struct edge_line *line) {
    int least = INT_MAX;
    for (size_t i = 0; i < COUNT_OF(spots) && line->count > 0; i++) {
        int penalty = spots[i].oddness * clutter->penalties->odd_spot;
        if (penalty >= least) {
            break;
        }
        struct rect box = box_at(line, spots[i]);
        /* A line must show on both sides of its cost. */
        if (is_in_frame(clutter, box) && !hides_end(line, box, 0, 1) &&
            !hides_end(line, box, line->count - 1, -1)) {
            penalty += text_penalty(clutter, TEXT_COST, box);
            if (penalty < least) {
                least = penalty;
                line->cost = box;
                line->cost_oddness = spots[i].oddness;
            }
        }
    }
    return least;
}

int clutter_place_cost(const struct clutter *clutter, int index) {
    const struct placement *placement = clutter->placement;
    const struct connection *connection = &placement->subgraph.connections.items[index];
    struct edge_line *line = &placement->lines[index];
    line->cost.height = 0;
    line->cost_oddness = 0;
    int penalty = connection->a == connection->b
                      ? choose_for_loop(clutter, line, placement->labels[connection->a].box)
                      : choose_for_line(clutter, line);
    return penalty == INT_MAX ? clutter->penalties->hidden_line : penalty;
}

int clutter_cost_penalty(const struct clutter *clutter, int index) {
    const struct edge_line *line = &clutter->placement->lines[index];
    if (line->cost.height == 0) {
        return clutter->placement->style.has_costs ? clutter->penalties->hidden_line : 0;
    }
    return line->cost_oddness * clutter->penalties->odd_spot +
           text_penalty(clutter, TEXT_COST, line->cost);
}

/* ---- The whole placement ---- */

struct clutter clutter_new(struct placement *placement, enum strictness strictness) {
    size_t cells = (size_t)(placement->frame.width + 2) * (size_t)(placement->frame.height + 2);
    static const struct penalties *const tables[] = {&lenient_penalties, &strict_penalties,
                                                     &final_penalties};
    struct clutter clutter = {
        placement, tables[strictness], memory_new(cells, sizeof(struct clutter_cell)),
        memory_new(placement->subgraph.connections.count, sizeof(struct box))};
    for (int i = 0; i < placement->subgraph.count; i++) {
        clutter_change_label(&clutter, i, PUT_IN);
    }
    for (size_t i = 0; i < placement->subgraph.connections.count; i++) {
        clutter_change_line(&clutter, (int)i, PUT_IN);
    }
    return clutter;
}

void clutter_free(struct clutter *clutter) {
    free(clutter->cells);
    free(clutter->extents);
}

static bool has_a_cell_to_itself(const struct clutter *clutter, const struct edge_line *line) {
    for (int i = 0; i < line->count; i++) {
        const struct clutter_cell *cell = cell_at(clutter, line->cells[i].x, line->cells[i].y);
        if (count_in(cell->things, TALLY_LINES) == 1 && count_in(cell->things, TEXT_COST) == 0) {
            return true;
        }
    }
    return false;
}

int clutter_blemishes(struct placement *placement) {
    struct clutter clutter = clutter_new(placement, CLUTTER_FINAL);
    int count = (int)placement->subgraph.connections.count;
    int blemishes = 0;
    for (int i = 0; i < count; i++) {
        const struct edge_line *line = &placement->lines[i];
        blemishes += line->count > 0 && !has_a_cell_to_itself(&clutter, line) ? FAULT : 0;
    }
    /* Each thing stays out once it is charged, so that a clash between two counts once. */
    for (int i = count - 1; i >= 0; i--) {
        clutter_change_line(&clutter, i, TAKE_OUT);
        blemishes += clutter_line_penalty(&clutter, i, INT_MAX) + clutter_cost_penalty(&clutter, i);
    }
    for (int i = placement->subgraph.count - 1; i >= 0; i--) {
        clutter_change_label(&clutter, i, TAKE_OUT);
        blemishes += clutter_label_penalty(&clutter, i);
    }
    clutter_free(&clutter);
    return blemishes;
}

int clutter_tolerance(const struct point_graph *graph) {
    /* A crossing brings shared cells with it. */
    return 2 * final_penalties.crossing * point_graph_crossings(graph) +
           (int)graph->links.count / 4 + 1;
}
