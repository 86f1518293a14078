/* .graph: header lines, edges such as `A -- B: 1`, and nodes such as `A: h=3 at=0,0`. */
#include "formats/build.h"
#include "formats/native/header_lines.h"
#include "text/number.h"
#include "text/unicode.h"

#include <string.h>
#include <strings.h>

enum {
    SAMPLE_LINES = 2 * ASTAR_MAX_GOALS /* enough to get past the longest header */
};

enum joint {
    JOINT_END,
    JOINT_COLON,
    JOINT_BOTH_WAYS,
    JOINT_ONE_WAY,
    JOINT_BAD
};

/* A name, and the sign that follows it. */
struct piece {
    char *name;
    bool is_quoted;
    enum joint joint;
    char *rest;
};

static enum joint joint_at(const char *text, size_t *length) {
    *length = header_colon_at(text);
    if (*text == '\0' || *length > 0) {
        return *length > 0 ? JOINT_COLON : JOINT_END;
    }
    if (text[0] == '-' && (text[1] == '-' || text[1] == '>')) {
        *length = 2;
        return text[1] == '-' ? JOINT_BOTH_WAYS : JOINT_ONE_WAY;
    }
    return JOINT_BAD;
}

static bool is_arrow(enum joint joint) {
    return joint == JOINT_BOTH_WAYS || joint == JOINT_ONE_WAY;
}

/* Cuts the first name off a trimmed text. */
static struct piece cut_piece(char *text) {
    struct piece piece = {
        .name = text, .is_quoted = *text == '"', .joint = JOINT_BAD, .rest = text};
    char *at = piece.is_quoted ? header_quote_end(text) : text;
    if (at == NULL) {
        return piece;
    }
    size_t length = 0;
    at += strspn(at, " \t");
    while ((piece.joint = joint_at(at, &length)) == JOINT_BAD && !piece.is_quoted) {
        at++;
    }
    /* Otherwise `A <-> B` and `A --> B` would make nodes named "A <" and "> B". */
    if (is_arrow(piece.joint) && ((at > text && at[-1] == '<') || at[2] == '>' ||
                                  (at[2] == '-' && strchr("-> ", at[3]) != NULL))) {
        piece.joint = JOINT_BAD;
    }
    piece.rest = unicode_trim(at + length);
    *at = '\0';
    if (piece.is_quoted) {
        header_unquote(text);
    } else {
        piece.name = unicode_trim(text);
    }
    return piece;
}

/* If `text` starts with `name=`, in any case and spacing, returns what follows. */
static char *after_attribute(char *text, const char *name) {
    if (strncasecmp(text, name, strlen(name)) != 0) {
        return NULL;
    }
    text += strlen(name);
    text += strspn(text, " \t");
    return *text == '=' ? text + 1 : NULL;
}

static bool describes_node(char *value) {
    return after_attribute(value, "h") != NULL || after_attribute(value, "at") != NULL;
}

/* Cuts the next word off `*text`. A comma ends it only where `separators` has one. */
static char *cut_word(char **text, const char *separators) {
    char *word = *text + strspn(*text, separators);
    char *end = word + strcspn(word, separators);
    *text = *end == '\0' ? end : end + 1;
    *end = '\0';
    return word;
}

static bool take_h(struct reading *reading, astar_node node, char **text, struct place place) {
    astar_map *map = reading->problem->map;
    char *word = cut_word(text, " \t");
    if (*word != '\0' && word[strlen(word) - 1] == ',') {
        word[strlen(word) - 1] = '\0';
    }
    astar_cost h = 0;
    if (!build_parse_h(reading, word, place, &h)) {
        return false;
    }
    if (astar_graph_has_h(map, node) && astar_graph_h(map, node) != h) {
        return FAIL(reading->error, place, MSG_H_TWICE, {"name", astar_graph_name(map, node)});
    }
    astar_graph_set_h(map, node, h);
    return true;
}

static bool take_position(struct reading *reading, astar_node node, char **text,
                          struct place place) {
    astar_map *map = reading->problem->map;
    const char *x = cut_word(text, " \t,()");
    const char *y = cut_word(text, " \t,()");
    struct astar_point at;
    struct astar_point earlier;
    if (*y == '\0') {
        return FAIL(reading->error, place, MSG_GRAPH_ATTRIBUTE, {"value", x});
    }
    if (!coordinate_parse(x, place, &at.x, reading->error) ||
        !coordinate_parse(y, place, &at.y, reading->error)) {
        return false;
    }
    if (astar_graph_position(map, node, &earlier) && (earlier.x != at.x || earlier.y != at.y)) {
        return FAIL(reading->error, place, MSG_POSITION_TWICE,
                    {"name", astar_graph_name(map, node)});
    }
    astar_graph_set_position(map, node, at);
    return true;
}

static bool take_node(struct reading *reading, struct piece piece, struct place place) {
    astar_node node = 0;
    bool is_taken = build_node(reading, piece.name, place, &node);
    header_anchor(reading, LINE_NODE, node);
    for (char *text = piece.rest; is_taken && *text != '\0'; text += strspn(text, " \t,")) {
        char *h = after_attribute(text, "h");
        char *at = after_attribute(text, "at");
        if (h == NULL && at == NULL) {
            return FAIL(reading->error, place, MSG_GRAPH_ATTRIBUTE, {"value", text});
        }
        text = h != NULL ? h : at;
        is_taken = h != NULL ? take_h(reading, node, &text, place)
                             : take_position(reading, node, &text, place);
    }
    return is_taken;
}

static bool ends_with_number(const struct piece *piece) {
    const char *last = piece->name + strlen(piece->name);
    while (last > piece->name && strchr(" \t,;=", last[-1]) == NULL) {
        last--;
    }
    astar_cost cost = 0;
    return !piece->is_quoted && last > piece->name && number_parse_cost(last, &cost) == NUMBER_OK;
}

static bool take_edge(struct reading *reading, struct piece from, struct place place) {
    struct piece to = cut_piece(from.rest);
    struct astar_edge edge = {.cost = ASTAR_UNIT, .both_ways = from.joint == JOINT_BOTH_WAYS};
    if (to.joint != JOINT_END && to.joint != JOINT_COLON) {
        return FAIL(reading->error, place, MSG_GRAPH_LINE, NO_FILLS);
    }
    if (to.joint == JOINT_COLON && !build_parse_cost(reading, to.rest, place, &edge.cost)) {
        return false;
    }
    /* `A -- B 5` is legal, but is more often a lost colon than a node named "B 5". */
    if (to.joint == JOINT_END && ends_with_number(&to) && !ends_with_number(&from) &&
        reading->problem->notes.count == 0) {
        NOTE(&reading->problem->notes, place, MSG_GRAPH_LOST_COLON, {"name", to.name});
    }
    if (!to.is_quoted && strstr(to.name, " //") != NULL) {
        return FAIL(reading->error, place, MSG_GRAPH_LATE_COMMENT, NO_FILLS);
    }
    header_anchor(reading, LINE_EDGE, astar_graph_edge_count(reading->problem->map));
    return build_node(reading, from.name, place, &edge.from) &&
           build_node(reading, to.name, place, &edge.to) && build_edge(reading, edge, place);
}

static bool take_line(struct reading *reading, char *line, struct place place) {
    if (header_take_comment(reading, line)) {
        return true;
    }
    struct piece first = cut_piece(line);
    if (is_arrow(first.joint)) {
        return take_edge(reading, first, place);
    }
    if ((first.joint == JOINT_COLON && describes_node(first.rest)) ||
        (first.joint == JOINT_END && first.is_quoted)) {
        return take_node(reading, first, place);
    }
    astar_cost cost = 0;
    bool has_cost = number_parse_signed(first.rest, &cost) == NUMBER_OK;
    if (first.joint != JOINT_COLON || (has_cost && !header_is_key(first.name) &&
                                       (strlen(first.name) < 4 || strchr(first.name, ' ')))) {
        return FAIL(reading->error, place, MSG_GRAPH_LINE, NO_FILLS);
    }
    return header_take(reading, first.name, first.rest, place);
}

static bool read_graph(struct reading *reading) {
    build_graph(reading);
    struct lines lines = lines_open(reading->source);
    bool is_read = true;
    for (char *line = NULL; is_read && (line = lines_next_filled(&lines)) != NULL;) {
        is_read = take_line(reading, line, lines.place);
    }
    lines_close(&lines);
    reading->problem->is_own_format = true;
    return is_read;
}

/* How the first lines look. */
struct votes {
    size_t sure;   /* edges and nodes */
    size_t likely; /* such as `A - B: 1`, which is no other kind of file if a sure line is near */
    size_t against;
    size_t hashed; /* edges that start with #, which are comments if anything else is there */
};

static void vote(struct votes *votes, char *line) {
    bool is_hashed = line[0] == '#';
    bool ends_open = line[strlen(line) - 1] == ':';
    bool has_arrow = strstr(line, "--") != NULL || strstr(line, "->") != NULL;
    bool is_drawn = line[strspn(line, "+-|# ")] == '\0' || strchr("+|", line[0]) != NULL;
    struct piece first = cut_piece(line);
    bool is_edge = is_arrow(first.joint) || (first.joint == JOINT_BAD && has_arrow);
    astar_cost cost = 0;
    bool is_wall = is_drawn && !(is_arrow(first.joint) && strchr(first.rest, ':') != NULL);
    if (is_edge && !is_wall && !ends_open) {
        *(is_hashed ? &votes->hashed : &votes->sure) += 1;
    } else if (first.joint == JOINT_COLON && describes_node(first.rest)) {
        /* `about: h = 0 here` may well head a grid. */
        *(header_is_key(first.name) ? &votes->likely : &votes->sure) += 1;
    } else if (first.joint == JOINT_END && first.is_quoted) {
        votes->likely++;
    } else if (first.joint != JOINT_COLON) {
        votes->against++;
    } else if (!header_is_key(first.name)) {
        bool has_cost = !first.is_quoted && number_parse_signed(first.rest, &cost) == NUMBER_OK;
        *(has_cost ? &votes->likely : &votes->against) += 1;
    }
}

/* By a vote, since an arrow may also stand in a title, in a comment or in Python. */
static enum text_fit fit_graph(const struct reading *reading) {
    struct lines lines = lines_open(reading->source);
    struct votes votes = {0};
    size_t count = 0;
    for (char *line = NULL; count < SAMPLE_LINES && (line = lines_next_filled(&lines)) != NULL;) {
        if (strncmp(line, "//", 2) != 0) {
            vote(&votes, line);
            count++;
        }
    }
    lines_close(&lines);
    bool wins = votes.against == 0 ? votes.sure + votes.likely + votes.hashed > 0
                                   : votes.sure > 0 && votes.sure + votes.likely >= votes.against;
    return wins ? FITS_SYNTAX : FITS_NOT;
}

const struct reader graph_reader = {fit_graph, read_graph, false};
