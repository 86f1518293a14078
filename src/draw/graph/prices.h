/* What each kind of clutter in a picture counts for. */
#ifndef DRAW_GRAPH_PRICES_H
#define DRAW_GRAPH_PRICES_H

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

/* Clashes are priced by the cell. */
struct prices {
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

enum {
    /* What could mislead, such as a line through a label, counts as this many blemishes. */
    AUDIT_FAULT = 1000
};

/* Faults are cheap enough that a label can pass through them to a better place. */
extern const struct prices lenient_prices;
/* Several crossings are better than a fault. */
extern const struct prices strict_prices;
/* For judging a finished picture, in blemishes. */
extern const struct prices audit_prices;

#endif
